# The first army lists are due.
campaign: hex-war
setup: hex-war-list.yaml
