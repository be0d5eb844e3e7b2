#include "vector_layout.h"

/* Only device code has it, and this call is never made. */
int onDeviceOnly(void);
int neverCalled(void) { return onDeviceOnly(); }

size_t fillInC(struct Body *body) {
  /* GCC only warns of this conversion, as in `cudaMalloc(&floats, size)`. */
  void **untyped = &body;
  ((struct Body *)*untyped)->colour.x = 5;
  body->size.y = 7;
  return sizeof *body;
}
