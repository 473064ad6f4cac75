# Turn 1, with no orders yet.
campaign: banners
setup: banners.yaml
