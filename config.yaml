# The Home Assistant app. It is at the top because the Supervisor builds an app from the folder that holds this file.
name: Pitchin
version: "0.1.0"
slug: pitchin
description: Household chores for families and flatmates
stage: experimental
arch: [aarch64, amd64]
backup: cold

ingress: true
ingress_port: 8099
ingress_stream: true
panel_icon: mdi:broom
panel_admin: false
ports:
  8420/tcp: 8420
environment:
  PITCHIN_INGRESS_PORT: "8099"

homeassistant_api: true
services: ["mqtt:want"]

options: {}
schema:
  public_url: url?
  database_url: password?
  allow_hosts: str?
  trust_proxy: str?
  reset_password: str?
