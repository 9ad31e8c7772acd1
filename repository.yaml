# Lets Home Assistant add this repository to its app store. The one app in it is described in config.yaml.
name: Pitchin
