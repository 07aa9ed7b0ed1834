sources += files()
assets += files('probe/main.js')
