counterexamples: true
