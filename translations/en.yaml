# The words of the Home Assistant app's settings form.
configuration:
  public_url:
    name: Public address
    description: Where people reach Pitchin's own port, if not at this machine's name. WhatsApp needs one.
  database_url:
    name: PostgreSQL address
    description: Leave it empty to keep everything in the app, where Home Assistant's backups include it.
  allow_hosts:
    name: Allowed hosts
    description: Hosts on your own network that Pitchin may reach where it otherwise would not, such as a push service. Put commas between them.
  trust_proxy:
    name: Trusted proxies
    description: The IP addresses or ranges of a proxy in front of Pitchin's own port, so that its visitors are told apart. Put commas between them.
  reset_password:
    name: Reset a password
    description: A member's name. At each start, the log shows a link with which they choose a new password. Clear it afterwards.
network:
  8420/tcp: Invitations, phones without a Home Assistant login, and webhooks
