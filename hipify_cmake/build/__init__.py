"""The steps that run during a build: translating one tree, and comparing linked trees."""
