"""Makes set.glb and set.json, which holds where Blender itself has the cameras in each frame.

Run it in this folder: blender --background --factory-startup --python export.py
"""

import json
from math import radians

import bpy
from mathutils import Vector

FRAMES = 48


def add(name, data=None, at=(0, 0, 0), turn=(0, 0, 0), scale=(1, 1, 1), parent=None):
    node = bpy.data.objects.new(name, data)
    node.location, node.rotation_euler, node.scale = at, [radians(angle) for angle in turn], scale
    node.parent = parent
    bpy.context.scene.collection.objects.link(node)
    return node


def camera(name, fov, **place):
    lens = bpy.data.cameras.new(name)
    lens.sensor_fit = "VERTICAL"
    lens.angle_y = radians(fov)
    return add(name, lens, **place)


def animate(node, path, keys):
    for frame, value in keys:
        setattr(node, path, value)
        node.keyframe_insert(path, frame=frame)


def curve(name, points, closed, **place):
    data = bpy.data.curves.new(name, "CURVE")
    data.dimensions = "3D"
    spline = data.splines.new("BEZIER")
    spline.bezier_points.add(len(points) - 1)
    spline.use_cyclic_u = closed
    for knot, point in zip(spline.bezier_points, points):
        knot.co = point
        knot.handle_left_type = knot.handle_right_type = "AUTO"
    return add(name, data, **place)


def y_up(vector):
    return [round(value, 5) for value in (vector.x, vector.z, -vector.y)]


bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.frame_end = FRAMES

tripod = camera("Tripod", 35, at=(4, -6, 3), turn=(70, 8, 30))
add("Tripod_target", at=(0, 0, 1))

arm = add("Arm", at=(1, 2, 0))
animate(arm, "rotation_euler", [(1, (0, 0, 0)), (FRAMES, (0, 0, radians(100)))])
crane = camera("Crane", 45, turn=(75, 0, 0), parent=arm)
animate(crane, "location", [(1, (0, -5, 2)), (FRAMES, (0, -3, 4))])

edit = camera("Edit", 50, turn=(90, 0, 0))
animate(edit, "location", [(1, (0, 0, 2)), (24, (1, 0, 2)), (25, (9, 0, 2)), (FRAMES, (9, 1, 2))])
for channel in edit.animation_data.action.fcurves:
    for key in channel.keyframe_points:
        key.interpolation = "LINEAR"

add("Hall", at=(10, 5, 2), turn=(0, 0, 30), scale=(4, 1, 2))
add("Slope", turn=(20, 0, 0), scale=(3, 3, 3))
wedge = bpy.data.meshes.new("Wedge")
corners = [(x, y, z) for z in (0, 3) for x, y in [(0, 0), (6, 0), (0, 6)]]
wedge.from_pydata(corners, [], [(0, 1, 2), (3, 4, 5), (0, 1, 4, 3), (1, 2, 5, 4), (2, 0, 3, 5)])
add("Wedge", wedge, at=(-20, 0, 0))

curve("Track", [(0, 0, 0), (5, 3, 0), (10, 0, 1)], False, at=(0, 0, 2))
curve("Ring", [(5, 0, 0), (0, 5, 0), (-5, 0, 0), (0, -5, 0)], True)
posts = add("Posts", at=(0, 0, 1))
for number in (10, 2, 1):
    add(f"Post{number}", at=(number, 0, 0), scale=[number / 4] * 3, parent=posts)

truth = {node.name: [] for node in (tripod, crane, edit)}
for frame in range(1, FRAMES + 1):
    scene.frame_set(frame)
    for name, poses in truth.items():
        world = bpy.data.objects[name].matrix_world
        axes = [world.to_3x3() @ Vector(axis) for axis in [(0, 0, -1), (0, 1, 0)]]
        if frame == 1 or name != "Tripod":
            poses.append([y_up(vector) for vector in [world.translation, *axes]])
scene.frame_set(1)

with open("set.json", "w") as file:
    print(json.dumps(truth, separators=(",", ":")), file=file)
bpy.ops.export_scene.gltf(filepath="set.glb", export_cameras=True, use_mesh_edges=True)
