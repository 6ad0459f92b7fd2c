// Lays a picture that was drawn smaller over a band.

#ifdef FRAGMENT
uniform sampler2D u_picture;

void main() {
    o_color = textureLod(u_picture, gl_FragCoord.xy / u_size, 0.0);
}
#endif
