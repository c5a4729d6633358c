"""What follows the installation of a project, so that its package is usable without this tool."""
