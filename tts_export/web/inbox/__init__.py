"""The card maker for viewers. Strangers reach it."""
