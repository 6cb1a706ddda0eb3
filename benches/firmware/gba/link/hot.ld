/* Functions for IWRAM, busiest for their size first. Written by `scripts/cross --hot`. */
.hot0 at - (at + SIZEOF(.hot0) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs4_NtNtCs*_14dollygrip_core4math5angleNtB*_8TurnRate6gained*)
} at += SIZEOF(.hot0);
.hot1 at - (at + SIZEOF(.hot1) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs_NtNtCs*_19dollygrip_collision4mesh6threadNtB*_6ThreadNtNtB*_4slab5Slabs5meets*)
} at += SIZEOF(.hot1);
.hot2 at - (at + SIZEOF(.hot2) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs4_NtNtCs*_14dollygrip_core6schema4wireyNtB*_4Wire4read*)
} at += SIZEOF(.hot2);
.hot3 at - (at + SIZEOF(.hot3) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs2_NtNtCs*_14dollygrip_core4math5pointNtB*_5PointNtNtNtCs*_4core3ops5arith3Sub3sub*)
} at += SIZEOF(.hot3);
.hot4 at - (at + SIZEOF(.hot4) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNtNtNtCs*_14dollygrip_core4math6kernel8quotient12divide_short*)
} at += SIZEOF(.hot4);
.hot5 at - (at + SIZEOF(.hot5) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_19dollygrip_collision4mesh6threadNtB*_6Thread7pierces*)
} at += SIZEOF(.hot5);
.hot6 at - (at + SIZEOF(.hot6) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math5angleNtB*_5Angle7sin_cos*)
} at += SIZEOF(.hot6);
.hot7 at - (at + SIZEOF(.hot7) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs5_NtNtCs*_14dollygrip_core4math4timeNtB*_8HalfLife8hastened*)
} at += SIZEOF(.hot7);
.hot8 at - (at + SIZEOF(.hot8) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs1g_NtNtCs*_14dollygrip_core4math6scalarNtB*_5CoordINtNtNtCs*_4core3ops5arith3MulNtB*_5RatioE3mul*)
} at += SIZEOF(.hot8);
.hot9 at - (at + SIZEOF(.hot9) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_14dollygrip_core5frameNtB*_9Placement8to_world*)
} at += SIZEOF(.hot9);
.hot10 at - (at + SIZEOF(.hot10) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_19dollygrip_collision4mesh4pathNtB*_5Start3new*)
} at += SIZEOF(.hot10);
.hot11 at - (at + SIZEOF(.hot11) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math5pointNtB*_5Point9seen_from*)
} at += SIZEOF(.hot11);
.hot12 at - (at + SIZEOF(.hot12) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math6scalarNtB*_4Real11from_number*)
} at += SIZEOF(.hot12);
.hot13 at - (at + SIZEOF(.hot13) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs0_NtNtCs*_14dollygrip_core4math5pointNtB*_5PointINtNtNtCs*_4core3ops5arith3AddNtNtB*_6vector4Vec3E3add*)
} at += SIZEOF(.hot13);
.hot14 at - (at + SIZEOF(.hot14) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs_NtNtCs*_19dollygrip_collision4mesh6threadNtB*_6ThreadNtNtB*_4slab5Slabs7shorten*)
} at += SIZEOF(.hot14);
.hot15 at - (at + SIZEOF(.hot15) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs1_NtNtCs*_14dollygrip_core4math3dirNtB*_3DirINtNtNtCs*_4core3ops5arith3MulNtNtB*_6scalar4RealE3mul*)
} at += SIZEOF(.hot15);
.hot16 at - (at + SIZEOF(.hot16) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math5pointNtB*_5Point13velocity_from*)
} at += SIZEOF(.hot16);
.hot17 at - (at + SIZEOF(.hot17) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_19dollygrip_collision4meshNtB*_4Mesh9is_beyond*)
} at += SIZEOF(.hot17);
.hot18 at - (at + SIZEOF(.hot18) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs2_NtNtCs*_14dollygrip_core4math5angleNtB*_4Turn7degrees*)
} at += SIZEOF(.hot18);
.hot19 at - (at + SIZEOF(.hot19) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs5_NtNtCs*_14dollygrip_core4math4timeNtB*_8HalfLife4left*)
} at += SIZEOF(.hot19);
.hot20 at - (at + SIZEOF(.hot20) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core8director7historyNtB*_7History6record*)
} at += SIZEOF(.hot20);
.hot21 at - (at + SIZEOF(.hot21) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNtNtNtCs*_14dollygrip_core4math6kernel4root4sqrt*)
} at += SIZEOF(.hot21);
.hot22 at - (at + SIZEOF(.hot22) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math4timeNtB*_2Dt5speed*)
} at += SIZEOF(.hot22);
.hot23 at - (at + SIZEOF(.hot23) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNtNtCs*_19dollygrip_collision4mesh7descent6singly*)
} at += SIZEOF(.hot23);
.hot24 at - (at + SIZEOF(.hot24) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs8_NtNtCs*_14dollygrip_core6schema4wireINtNtCs*_4core6option6OptionINtNtB*_6handle3RefNtNtNtB*_5shots6camera6CameraEENtB*_4Wire4read*)
} at += SIZEOF(.hot24);
.hot25 at - (at + SIZEOF(.hot25) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_14dollygrip_core5frameNtB*_9Placement8to_stage*)
} at += SIZEOF(.hot25);
.hot26 at - (at + SIZEOF(.hot26) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs4_NtNtCs*_14dollygrip_core4math4timeNtNtB*_6scalar4RealINtNtNtCs*_4core3ops5arith3MulNtB*_7SecondsE3mul*)
} at += SIZEOF(.hot26);
.hot27 at - (at + SIZEOF(.hot27) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math6vectorNtB*_4Vec35along*)
} at += SIZEOF(.hot27);
.hot28 at - (at + SIZEOF(.hot28) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs1_NtNtCs*_14dollygrip_core4math4timeNtB*_7Seconds7to_real*)
} at += SIZEOF(.hot28);
.hot29 at - (at + SIZEOF(.hot29) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math3dirNtB*_3Dir7looking*)
} at += SIZEOF(.hot29);
.hot30 at - (at + SIZEOF(.hot30) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core6motion12proportionalNtB*_5Decay5chase*)
} at += SIZEOF(.hot30);
.hot31 at - (at + SIZEOF(.hot31) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs8_NtNtCs*_14dollygrip_core6schema4wireINtNtCs*_4core6option6OptionNtNtB*_6handle4NameENtB*_4Wire4read*)
} at += SIZEOF(.hot31);
.hot32 at - (at + SIZEOF(.hot32) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs_NtNtCs*_14dollygrip_core5shots4shotNtB*_4Shot4boom*)
} at += SIZEOF(.hot32);
.hot33 at - (at + SIZEOF(.hot33) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core8subjects3lagNtB*_4Lags5trail*)
} at += SIZEOF(.hot33);
.hot34 at - (at + SIZEOF(.hot34) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNCINvCs*_13dollygrip_gba13on_fast_stackTNtNtCs*_14dollygrip_core4view4ViewmENCNvXNtNtCs*_8firmware5board3gbaNtB*_6CyclesNtB*_5Meter4tick0E0*)
} at += SIZEOF(.hot34);
.hot35 at - (at + SIZEOF(.hot35) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs0_NtCs*_19dollygrip_collision5sceneNtB*_5GroupNtNtCs*_14dollygrip_core5query5World5sweep*)
} at += SIZEOF(.hot35);
.hot36 at - (at + SIZEOF(.hot36) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs1_NtNtCs*_14dollygrip_core6schema6handleNtB*_5LabelNtNtB*_4wire4Wire4read*)
} at += SIZEOF(.hot36);
.hot37 at - (at + SIZEOF(.hot37) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs8_NtNtNtCs*_14dollygrip_core5shots10behaviours6followNtB*_6FollowNtNtNtB*_6schema4wire4Wire4read*)
} at += SIZEOF(.hot37);
.hot38 at - (at + SIZEOF(.hot38) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math5pointNtB*_5Point8advanced*)
} at += SIZEOF(.hot38);
.hot39 at - (at + SIZEOF(.hot39) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNtNtCs*_14dollygrip_core6motion12proportional12proportional*)
} at += SIZEOF(.hot39);
.hot40 at - (at + SIZEOF(.hot40) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs_NtCs*_14dollygrip_core5blendNtB*_4Tree6zoomed*)
} at += SIZEOF(.hot40);
.hot41 at - (at + SIZEOF(.hot41) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_19dollygrip_collision5sceneNtB*_6Placed5local*)
} at += SIZEOF(.hot41);
.hot42 at - (at + SIZEOF(.hot42) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core5shots5leashNtB*_5Leash6strain*)
} at += SIZEOF(.hot42);
.hot43 at - (at + SIZEOF(.hot43) <= last ? shift : 0) : AT(at) {
    *(.text.*_RINvNtNtCs*_14dollygrip_core5shots5stage10step_apartNtNtNtB*_10behaviours6follow6FollowE*)
} at += SIZEOF(.hot43);
.hot44 at - (at + SIZEOF(.hot44) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNCNvNtCs*_8firmware4play4plays2_0*)
} at += SIZEOF(.hot44);
.hot45 at - (at + SIZEOF(.hot45) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core6motion12proportionalNtB*_5Decay4over*)
} at += SIZEOF(.hot45);
.hot46 at - (at + SIZEOF(.hot46) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core5shots4castNtB*_4Live5shoot*)
} at += SIZEOF(.hot46);
.hot47 at - (at + SIZEOF(.hot47) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs2_NtNtCs*_14dollygrip_core4math5angleNtB*_4Turn5atan2*)
} at += SIZEOF(.hot47);
.hot48 at - (at + SIZEOF(.hot48) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNtNtCs*_14dollygrip_core8director8pipeline6select*)
} at += SIZEOF(.hot48);
.hot49 at - (at + SIZEOF(.hot49) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs2_NtNtCs*_14dollygrip_core4math5angleNtB*_4Turn7radians*)
} at += SIZEOF(.hot49);
.hot50 at - (at + SIZEOF(.hot50) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math5pointNtB*_5Point8distance*)
} at += SIZEOF(.hot50);
.hot51 at - (at + SIZEOF(.hot51) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXsK_NtNtCs*_14dollygrip_core5input7commandNtB*_4SnapNtNtNtB*_6schema4wire4Wire4read*)
} at += SIZEOF(.hot51);
.hot52 at - (at + SIZEOF(.hot52) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs5_NtNtCs*_14dollygrip_core4math4timeNtB*_8HalfLife15trailed_leaving*)
} at += SIZEOF(.hot52);
.hot53 at - (at + SIZEOF(.hot53) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs9_NtNtCs*_14dollygrip_core8subjects7trackerNtB*_8TrackingNtNtNtB*_6schema4wire4Wire4read*)
} at += SIZEOF(.hot53);
.hot54 at - (at + SIZEOF(.hot54) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core5shots11environmentNtB*_11Environment4note*)
} at += SIZEOF(.hot54);
.hot55 at - (at + SIZEOF(.hot55) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_14dollygrip_core3rigNtB*_3Rig11position_in*)
} at += SIZEOF(.hot55);
.hot56 at - (at + SIZEOF(.hot56) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs8_NtNtCs*_14dollygrip_core6schema4wireINtNtCs*_4core6option6OptionNtNtNtB*_6select8handover8HandoverENtB*_4Wire4read*)
} at += SIZEOF(.hot56);
.hot57 at - (at + SIZEOF(.hot57) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core5blend5timerNtB*_5Timer6weight*)
} at += SIZEOF(.hot57);
.hot58 at - (at + SIZEOF(.hot58) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs_NtNtCs*_14dollygrip_core8director6sampleINtB*_10DirectorOfKj*_KB*_Kj*_E7present*)
} at += SIZEOF(.hot58);
.hot59 at - (at + SIZEOF(.hot59) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math8rotationNtB*_4Quat11from_angles*)
} at += SIZEOF(.hot59);
.hot60 at - (at + SIZEOF(.hot60) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXsI_NtNtCs*_14dollygrip_core4math4timeNtB*_7SecondsINtNtNtCs*_4core3ops5arith3MulNtNtB*_6scalar4RealE3mul*)
} at += SIZEOF(.hot60);
.hot61 at - (at + SIZEOF(.hot61) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs8_NtNtCs*_14dollygrip_core6schema4wireINtNtCs*_4core6option6OptionNtNtNtB*_4math4time7SecondsENtB*_4Wire4read*)
} at += SIZEOF(.hot61);
.hot62 at - (at + SIZEOF(.hot62) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core5shots6cameraNtB*_6Camera4lens*)
} at += SIZEOF(.hot62);
.hot63 at - (at + SIZEOF(.hot63) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs0_NtNtCs*_14dollygrip_core5shots5orbitNtNtB*_5stage4Take3tow*)
} at += SIZEOF(.hot63);
.hot64 at - (at + SIZEOF(.hot64) <= last ? shift : 0) : AT(at) {
    *(.text.*_RINvMNtNtCs*_14dollygrip_core8director8pipelineINtB*_10DirectorOfKj*_KB*_Kj*_E3runNCNvMNtB*_4tickB*_9tick_with0E*)
} at += SIZEOF(.hot64);
.hot65 at - (at + SIZEOF(.hot65) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs0_NtNtCs*_14dollygrip_core5shots4holdNtNtB*_5stage4Take21undo_constraints_turn*)
} at += SIZEOF(.hot65);
.hot66 at - (at + SIZEOF(.hot66) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvNvCs*_13dollygrip_gba13on_fast_stack4call*)
} at += SIZEOF(.hot66);
.hot67 at - (at + SIZEOF(.hot67) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs_NtNtCs*_14dollygrip_core5shots4shotNtB*_4Shot4face*)
} at += SIZEOF(.hot67);
.hot68 at - (at + SIZEOF(.hot68) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtNtCs*_14dollygrip_core4math6vectorNtB*_4Vec34lerp*)
} at += SIZEOF(.hot68);
.hot69 at - (at + SIZEOF(.hot69) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMs_NtNtCs*_14dollygrip_core5shots5orbitNtB*_5Orbit4room*)
} at += SIZEOF(.hot69);
.hot70 at - (at + SIZEOF(.hot70) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvMNtCs*_14dollygrip_core8subjectsNtB*_8Subjects12shared_point*)
} at += SIZEOF(.hot70);
.hot71 at - (at + SIZEOF(.hot71) <= last ? shift : 0) : AT(at) {
    *(.text.*_RNvXs0_NtCs*_19dollygrip_collision5sceneNtB*_5GroupNtNtCs*_14dollygrip_core5query5World3ray*)
} at += SIZEOF(.hot71);
