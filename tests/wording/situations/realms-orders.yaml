# Turn 1, with no orders yet.
campaign: realms
setup: realms.yaml
