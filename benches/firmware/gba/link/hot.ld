/* Functions for IWRAM, busiest for their size first. Written by `scripts/cross --hot`. */
.hot0 at - (at + SIZEOF(.hot0) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs_NtNtCs*_19dollygrip_collision4mesh6threadNtB*_6ThreadNtNtB*_4slab5Slabs5meets*)
} at += SIZEOF(.hot0);
.hot1 at - (at + SIZEOF(.hot1) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs2_NtNtCs*_14dollygrip_core4math5pointNtB*_5PointNtNtNtCs*_4core3ops5arith3Sub3sub*)
} at += SIZEOF(.hot1);
.hot2 at - (at + SIZEOF(.hot2) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math5angleNtB*_5Angle7sin_cos*)
} at += SIZEOF(.hot2);
.hot3 at - (at + SIZEOF(.hot3) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNtNtNtCs*_14dollygrip_core4math6kernel8quotient12divide_short*)
} at += SIZEOF(.hot3);
.hot4 at - (at + SIZEOF(.hot4) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_19dollygrip_collision4mesh4pathNtB*_5Start3new*)
} at += SIZEOF(.hot4);
.hot5 at - (at + SIZEOF(.hot5) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_19dollygrip_collision4mesh6threadNtB*_6Thread7pierces*)
} at += SIZEOF(.hot5);
.hot6 at - (at + SIZEOF(.hot6) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_19dollygrip_collision4meshNtB*_4Mesh9is_beyond*)
} at += SIZEOF(.hot6);
.hot7 at - (at + SIZEOF(.hot7) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs1_NtNtCs*_14dollygrip_core4math3dirNtB*_3DirINtNtNtCs*_4core3ops5arith3MulNtNtB*_6scalar4RealE3mul*)
} at += SIZEOF(.hot7);
.hot8 at - (at + SIZEOF(.hot8) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNtNtNtCs*_14dollygrip_core4math6kernel4root4sqrt*)
} at += SIZEOF(.hot8);
.hot9 at - (at + SIZEOF(.hot9) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math5pointNtB*_5Point13velocity_from*)
} at += SIZEOF(.hot9);
.hot10 at - (at + SIZEOF(.hot10) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs_NtNtCs*_19dollygrip_collision4mesh6threadNtB*_6ThreadNtNtB*_4slab5Slabs7shorten*)
} at += SIZEOF(.hot10);
.hot11 at - (at + SIZEOF(.hot11) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_19dollygrip_collision5sceneNtB*_6Placed5local*)
} at += SIZEOF(.hot11);
.hot12 at - (at + SIZEOF(.hot12) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNtNtCs*_19dollygrip_collision4mesh7descent6singly*)
} at += SIZEOF(.hot12);
.hot13 at - (at + SIZEOF(.hot13) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNCINvCs*_13dollygrip_gba13on_fast_stackTNtNtCs*_14dollygrip_core4view4ViewmENCNvXNtNtCs*_8firmware5board3gbaNtB*_6CyclesNtB*_5Meter4tick0E0*)
} at += SIZEOF(.hot13);
.hot14 at - (at + SIZEOF(.hot14) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs_NtCs*_19dollygrip_collision5sceneNtB*_6PlacedNtNtCs*_14dollygrip_core5query5World5sweep*)
} at += SIZEOF(.hot14);
.hot15 at - (at + SIZEOF(.hot15) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvYNCNvMs0_NtNtCs*_14dollygrip_core5shots11controllersNtB*_10MotionCode3ALLs1_0INtNtNtCs*_4core3ops8function6FnOnceTRNtB*_6MotionQNtB*_11MotionStateQNtNtB*_5stage4TakeQNtNtB*_5scene5SceneEE9call_once*)
} at += SIZEOF(.hot15);
.hot16 at - (at + SIZEOF(.hot16) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math3dirNtB*_3Dir7looking*)
} at += SIZEOF(.hot16);
.hot17 at - (at + SIZEOF(.hot17) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core6motion12proportionalNtB*_5Decay4over*)
} at += SIZEOF(.hot17);
.hot18 at - (at + SIZEOF(.hot18) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math5pointNtB*_5Point8advanced*)
} at += SIZEOF(.hot18);
.hot19 at - (at + SIZEOF(.hot19) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core6motion12proportionalNtB*_5Decay5chase*)
} at += SIZEOF(.hot19);
.hot20 at - (at + SIZEOF(.hot20) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs5_NtNtCs*_14dollygrip_core4math4timeNtB*_8HalfLife15trailed_leaving*)
} at += SIZEOF(.hot20);
.hot21 at - (at + SIZEOF(.hot21) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core5shots5leashNtB*_5Leash6strain*)
} at += SIZEOF(.hot21);
.hot22 at - (at + SIZEOF(.hot22) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNvCs*_13dollygrip_gba13on_fast_stack4call*)
} at += SIZEOF(.hot22);
.hot23 at - (at + SIZEOF(.hot23) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXNtNtNtCs*_14dollygrip_core5shots10behaviours6followNtB*_6FollowNtNtB*_5stage9ShotStage4step*)
} at += SIZEOF(.hot23);
.hot24 at - (at + SIZEOF(.hot24) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_14dollygrip_core4shotNtB*_4Shot3eye*)
} at += SIZEOF(.hot24);
.hot25 at - (at + SIZEOF(.hot25) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core8director6stagesINtB*_10DirectorOfKj*_KB*_Kj*_E9run_guard*)
} at += SIZEOF(.hot25);
.hot26 at - (at + SIZEOF(.hot26) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core5shots5orbitNtB*_5Orbit4room*)
} at += SIZEOF(.hot26);
.hot27 at - (at + SIZEOF(.hot27) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs_NtNtCs*_14dollygrip_core5shots5orbitNtNtB*_5stage4Take3tow*)
} at += SIZEOF(.hot27);
.hot28 at - (at + SIZEOF(.hot28) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_19dollygrip_collision4mesh3rimNtB*_7Heading5local*)
} at += SIZEOF(.hot28);
.hot29 at - (at + SIZEOF(.hot29) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core8director6sampleINtB*_10DirectorOfKj*_KB*_Kj*_E7present*)
} at += SIZEOF(.hot29);
.hot30 at - (at + SIZEOF(.hot30) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core8director6stagesINtB*_10DirectorOfKj*_KB*_Kj*_E9run_shots*)
} at += SIZEOF(.hot30);
.hot31 at - (at + SIZEOF(.hot31) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core8director6stagesINtB*_10DirectorOfKj*_KB*_Kj*_E9run_blend*)
} at += SIZEOF(.hot31);
.hot32 at - (at + SIZEOF(.hot32) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_14dollygrip_core4shotNtB*_4Shot4boom*)
} at += SIZEOF(.hot32);
.hot33 at - (at + SIZEOF(.hot33) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math8rotationNtB*_4Quat11from_angles*)
} at += SIZEOF(.hot33);
.hot34 at - (at + SIZEOF(.hot34) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs0_NtCs*_19dollygrip_collision5sceneNtB*_5GroupNtNtCs*_14dollygrip_core5query5World5sweep*)
} at += SIZEOF(.hot34);
.hot35 at - (at + SIZEOF(.hot35) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNCNvNtCs*_8firmware4play4plays4_0*)
} at += SIZEOF(.hot35);
.hot36 at - (at + SIZEOF(.hot36) <= last ? shift : 0) : AT(at) {
    *(.text.*_RINvNtNtCs*_19dollygrip_collision4mesh6sphere5sweepKb1_E*)
} at += SIZEOF(.hot36);
.hot37 at - (at + SIZEOF(.hot37) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_14dollygrip_core5probeNtB*_5Probe5sweep*)
} at += SIZEOF(.hot37);
.hot38 at - (at + SIZEOF(.hot38) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_14dollygrip_core5probeNtB*_5Probe3due*)
} at += SIZEOF(.hot38);
.hot39 at - (at + SIZEOF(.hot39) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs_NtNtCs*_14dollygrip_core5input7optionsNtB*_7Options8steering*)
} at += SIZEOF(.hot39);
.hot40 at - (at + SIZEOF(.hot40) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvYNCNvMs1_NtNtCs*_14dollygrip_core5shots10behavioursNtB*_13BehaviourCode3ALLs1_0INtNtNtCs*_4core3ops8function6FnOnceTRNtB*_9BehaviourQNtB*_14BehaviourStateQNtNtB*_5stage4TakeQNtNtB*_5scene5SceneEE9call_once*)
} at += SIZEOF(.hot40);
