report_script: report.js
counterexamples: true
