version: "3.1"

# Only what must never vary. Everything else is the learned policy's to decide.
rules:
  - rule: A message that was not understood starts nothing
    steps:
      - intent: nlu_fallback
      - action: action_clarify

  - rule: A request that is out of scope starts nothing
    steps:
      - intent: out_of_scope
      - action: action_decline

  - rule: An app's menus set the search
    steps:
      - intent: set_filters
      - action: action_set_filters

  - rule: A yes to the read-back takes effect
    condition:
      - active_loop: booking_form
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set: [{ confirmation: true }]
      - action: action_submit_booking
