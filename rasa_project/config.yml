recipe: default.v1
assistant_id: sofra
language: tr

importers:
  - name: rasa_project.importer.SofraImporter

pipeline:
  - name: rasa_project.nlu.tokenizer.TurkishTokenizer
  - name: rasa_project.nlu.featurizer.TurkishFeaturizer
  - name: rasa_project.nlu.entity_extractor.CrfEntityExtractor
  - name: rasa_project.nlu.intent_classifier.SvmIntentClassifier
  - name: rasa_project.nlu.resolving.resolver.CatalogueResolver
  - name: FallbackClassifier
    threshold: 0.4
    ambiguity_threshold: 0.0

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
    # It would replay every story at every training; a test does that instead.
    check_for_contradictions: false
  - name: rasa_project.core.policy.RecurrentPolicy
