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
  - set_filters # Only apps send it.
  - book
  - inform
  - change_booking
  - cancel_booking
  - list_bookings
  - give_up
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
  - proximity # "Yakın" beside a venue's name; the resolver adds it.
  - reference
  - topic
  - table
  - guest
  - note
  - details # A day, hour, party, phone number or code; the resolver adds it.
  # Only payloads have these.
  - filters
  - venue_id
  - date
  - time
  - party_size
  - name
  - phone
  - code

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
  told: { type: any, mappings: [{ type: custom }] }
  visit: { type: text, mappings: [{ type: custom }] }
  draft: { type: text, mappings: [{ type: custom }] }
  confirmation: { type: bool, mappings: [{ type: custom }] }
  ended: { type: any, mappings: [{ type: custom }] }
  bookings: { type: any, mappings: [{ type: custom }] }

# What else it requests depends on the draft, so its validator decides that.
forms:
  booking_form:
    required_slots: [confirmation]

actions:
  - action_search
  - action_start_over
  - action_show_more
  - action_accept_offer
  - action_pick
  - action_answer
  - action_compare
  - action_set_filters
  - validate_booking_form
  - action_submit_booking
  - action_list_bookings
  - action_greet
  - action_goodbye
  - action_clarify
  - action_invite
  - action_welcome
  - action_acknowledge
  - action_help
  - action_decline
