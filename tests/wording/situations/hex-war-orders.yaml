# Turn 1, with no orders yet.
campaign: hex-war
setup: hex-war.yaml
