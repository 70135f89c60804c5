format: 1
steps: [conflict]
gates: [recall]
site: [faults]
