"""A game in its players' languages. Rules never see a translation: it is applied only for showing."""
