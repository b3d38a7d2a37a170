# For plain `rasa`. The `sofra` command uses endpoints_served.yml.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
  enable_selective_domain: true

nlg:
  type: rasa_project.core.nlg_client.NlgClient
  url: http://127.0.0.1:5056/nlg

tracker_store:
  type: rasa_project.core.tracker_store.TailTrackerStore
