# What `sofra` runs Rasa with: endpoints.yml, with the servers' addresses from the environment.
action_endpoint:
  url: ${SOFRA_ACTIONS_URL}/webhook
  enable_selective_domain: true

nlg:
  type: rasa_project.core.nlg_client.NlgClient
  url: ${SOFRA_NLG_URL}/nlg

tracker_store:
  type: rasa_project.core.tracker_store.TailTrackerStore
