rasa_project.core.channel.GatewayChannel:
