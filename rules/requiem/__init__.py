"""Live-action Requiem, under one troupe's house rules."""
