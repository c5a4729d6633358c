"""Whether each unit builds for AMD: by following its directives, and by asking the compiler."""
