FROM python:3.12-slim

COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
COPY rules /src/rules
COPY migrations /src/migrations
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgresql]" \
    && useradd --uid 10001 --no-create-home nightbook \
    && install --directory --owner nightbook /data

USER nightbook
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:////data/nightbook.db \
    BACKUP_FOLDER=/data/backups \
    HEALTH_FILE=/tmp/nightbook-alive
HEALTHCHECK --start-period=2m CMD ["nightbook", "health"]
CMD ["nightbook", "run"]
