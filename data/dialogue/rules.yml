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
      - action: utter_out_of_scope
