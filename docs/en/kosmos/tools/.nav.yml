title: Tools
