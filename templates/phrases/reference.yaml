step-left-out: "“{{key}}” lacks the step “{{step}}”, so {{mechanic}} would not do all its work. Add the step, or list it under “omitted_steps” if you mean to do without it."
