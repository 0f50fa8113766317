site_name: Linear classifiers
# Instant navigation needs the site's real address.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

# One script for the whole site: instant navigation does not run a page's own scripts again.
extra_javascript:
  - path: lab/perceptron-lab.js
    async: true

nav:
  - PLA: index.md
  - Pocket: pocket.md
