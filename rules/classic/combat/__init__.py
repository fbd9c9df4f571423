"""Fights: weapons, blows and the order of a round."""
