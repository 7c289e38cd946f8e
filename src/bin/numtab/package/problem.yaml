# Add a statement as problem_statement/problem.en.tex, and only then a `name` here.
validation: custom
limits:
  memory: @memory@
