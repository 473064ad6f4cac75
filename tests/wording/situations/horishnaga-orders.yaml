# Turn 1, with no orders yet.
campaign: horishnaga
setup: horishnaga.yaml
