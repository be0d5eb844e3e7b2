#include "vector_layout.h"

size_t fillInC(struct Body *body) {
  body->colour.x = 5;
  body->size.y = 7;
  return sizeof *body;
}
