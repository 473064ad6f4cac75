# Good must place its armies.
campaign: third-age
setup: third-age.yaml
