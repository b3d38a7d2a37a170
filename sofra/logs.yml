# Every server's logging. It is a file because rasa-sdk takes no other form.
version: 1
disable_existing_loggers: false
formatters:
  json: {"()": sofra.logs.JsonLines}
handlers:
  output: {class: logging.StreamHandler, formatter: json}
root: {level: ERROR, handlers: [output]}
loggers:
  sofra: {level: INFO}
  # Rasa and rasa-sdk cut these off from the root, and Python would then print their errors as they are.
  sanic.root: &detached {level: ERROR, handlers: [output], propagate: false}
  sanic.error: *detached
