// Draws only depth, for a shadow map. It follows a shader that has vertex_point.

#ifdef VERTEX
void main() {
    gl_Position = u_clip * vec4(vertex_point(), 1.0);
    // What lies sunward of the map is flattened onto it, so that it still casts.
    gl_Position.z = max(gl_Position.z, -1.0);
}
#else
void main() {}
#endif
