// What the tests share. Each starts with a camera that has ticked, and must leave it as it was.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dollygrip.h"

extern dg_rig rig;
extern dg_camera camera;
extern dg_input input;
extern dg_world world;
extern dg_view view;
extern dg_error error;

// Whether the library was built with `std`.
extern bool has_std;

void check(bool holds, const char *what, const char *file, int line);
void refused(dg_status found, dg_status expected, const char *cause, const char *call, const char *file, int line);

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == DG_OK)
// The call gives this status and a message with `cause` in it, and changes neither the camera nor the view.
#define REFUSED(status, cause, call) refused(call, status, cause, #call, __FILE__, __LINE__)
#define UPDATE(input, world) dg_camera_update(&camera, 1.0 / 60, input, world, &view, &error)

// Takes the camera and the view as they are now to be what a refusal must leave.
void settle(void);

void null_pointers(void);
void short_buffers(void);
void bad_values(void);
void growth(void);
void fixed_point(void);
void features(void);
void genres(void);
