dependencies:
  - python=3.14.8
  - uv=0.12.21
