// What the programs that test the host runtime share. Each ends with `return failures;`.
#pragma once

#include <stdio.h>

static int failures;

#define CHECK(...)                                                                                 \
  ((__VA_ARGS__) ? (void)0 : (void)(++failures, printf("fails: %s\n", #__VA_ARGS__)))
#define CHECK_OK(...) CHECK((__VA_ARGS__) == 0)
