catalog: {}
tracer: {}
