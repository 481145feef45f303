parameters:
  brand: systemPink
