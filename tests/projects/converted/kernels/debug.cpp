#error "this file is for Debug builds only"
