// Lays the small picture of the clouds over a band, and cuts out their edges.

#ifdef FRAGMENT
uniform sampler2D u_picture;

void main() {
    vec4 cloud = textureLod(u_picture, gl_FragCoord.xy / u_size, 0.0);
    o_color = vec4(cloud.rgb, 1.0) * cloud_cover(cloud.a - 0.5);
}
#endif
