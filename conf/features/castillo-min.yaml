parts: [castillo]
with: {denominator: min}
