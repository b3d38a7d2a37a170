version: "3.1"

session_config:
  session_expiration_time: 120
  carry_over_slots_to_new_session: false

intents:
  - search
  - start_over
  - more
  - pick
  - ask_venue
  - compare
  - book
  - greet
  - goodbye
  - thanks
  - affirm
  - deny
  - help
  - out_of_scope

entities:
  - place
  - cuisine
  - not_cuisine
  - price
  - rating
  - price_and_rating # "Fiyatı ve puanı ortalama"; it is resolved into both.
  - min_rating
  - feature
  - drop
  - wish
  - open_now
  - near_me
  - sort
  - also
  - venue
  - venue_id # Only buttons send it.
  - proximity # "Yakın" beside a venue's name; the resolver adds it.
  - reference
  - topic

# The fields of sofra.dialogue.memory.Memory. The policy sees those that are not of type `any`.
slots:
  search: { type: any, mappings: [{ type: custom }] }
  results: { type: list, mappings: [{ type: custom }] }
  compared: { type: any, mappings: [{ type: custom }] }
  focus: { type: text, mappings: [{ type: custom }] }
  awaiting: { type: categorical, values: [offer, venue, place, intent], mappings: [{ type: custom }] }
  pending: { type: any, mappings: [{ type: custom }] }
  location: { type: any, mappings: [{ type: custom }] }
  told_demo: { type: any, mappings: [{ type: custom }] }

actions:
  - action_search
  - action_start_over
  - action_show_more
  - action_accept_offer
  - action_pick
  - action_answer
  - action_compare
  - action_offer_phone
  - action_greet
  - action_goodbye
  - action_clarify

# Each is the dialog act of that name, with no slots. The NLG server words it; Rasa only needs it declared.
responses:
  utter_ask_search: [{ text: ask_search }]
  utter_cannot_book: [{ text: cannot_book }]
  utter_welcome: [{ text: welcome }]
  utter_acknowledge: [{ text: acknowledge }]
  utter_help: [{ text: help }]
  utter_out_of_scope: [{ text: out_of_scope }]
