#include "editor/frame/icons.h"

const UiStroke GLYPH_ROM[] = {ICON_LINE(5, 3, 16, 3),
                              ICON_LINE(16, 3, 19, 6),
                              ICON_LINE(19, 6, 19, 21),
                              ICON_LINE(19, 21, 5, 21),
                              ICON_LINE(5, 21, 5, 3),
                              ICON_LINE(9, 8, 15, 8),
                              ICON_LINE(15, 8, 15, 13),
                              ICON_LINE(15, 13, 9, 13),
                              ICON_LINE(9, 13, 9, 8),
                              ICON_LINE(9, 17, 15, 17),
                              {0}};
const UiStroke GLYPH_SLIDERS[] = {ICON_LINE(4, 6, 20, 6),
                                  ICON_LINE(4, 12, 20, 12),
                                  ICON_LINE(4, 18, 20, 18),
                                  ICON_DISC(9, 6, 2.4),
                                  ICON_DISC(16, 12, 2.4),
                                  ICON_DISC(7, 18, 2.4),
                                  {0}};
const UiStroke GLYPH_CODE[] = {ICON_LINE(7, 7, 2.5, 12),     ICON_LINE(2.5, 12, 7, 17),
                               ICON_LINE(17, 7, 21.5, 12),   ICON_LINE(21.5, 12, 17, 17),
                               ICON_LINE(13.5, 5, 10.5, 19), {0}};
const UiStroke GLYPH_MAP[] = {ICON_LINE(3, 6, 9, 4),
                              ICON_LINE(9, 4, 15, 6),
                              ICON_LINE(15, 6, 21, 4),
                              ICON_LINE(21, 4, 21, 18),
                              ICON_LINE(21, 18, 15, 20),
                              ICON_LINE(15, 20, 9, 18),
                              ICON_LINE(9, 18, 3, 20),
                              ICON_LINE(3, 20, 3, 6),
                              ICON_LINE(9, 4, 9, 18),
                              ICON_LINE(15, 6, 15, 20),
                              {0}};
const UiStroke GLYPH_BAG[] = {
    ICON_LINE(4, 8, 20, 8),  ICON_LINE(20, 8, 20, 20), ICON_LINE(20, 20, 4, 20),
    ICON_LINE(4, 20, 4, 8),  ICON_LINE(9, 8, 9, 4),    ICON_LINE(9, 4, 15, 4),
    ICON_LINE(15, 4, 15, 8), ICON_LINE(4, 13, 20, 13), {0}};
const UiStroke GLYPH_BLOCK[] = {ICON_LINE(12, 3, 20, 7.5),   ICON_LINE(20, 7.5, 20, 16.5),
                                ICON_LINE(20, 16.5, 12, 21), ICON_LINE(12, 21, 4, 16.5),
                                ICON_LINE(4, 16.5, 4, 7.5),  ICON_LINE(4, 7.5, 12, 3),
                                ICON_LINE(4, 7.5, 12, 12),   ICON_LINE(12, 12, 20, 7.5),
                                ICON_LINE(12, 12, 12, 21),   {0}};
const UiStroke GLYPH_SWORD[] = {ICON_LINE(8, 13, 17, 4),
                                ICON_LINE(17, 4, 20, 4),
                                ICON_LINE(20, 4, 20, 7),
                                ICON_LINE(20, 7, 11, 16),
                                ICON_LINE(6, 11, 13, 18),
                                ICON_LINE(9, 15, 4, 20),
                                {0}};
const UiStroke GLYPH_CREATURE[] = {
    ICON_LINE(5, 20, 5, 9),      ICON_LINE(5, 9, 8, 4),      ICON_LINE(8, 4, 16, 4),
    ICON_LINE(16, 4, 19, 9),     ICON_LINE(19, 9, 19, 20),   ICON_LINE(19, 20, 15.5, 17),
    ICON_LINE(15.5, 17, 12, 20), ICON_LINE(12, 20, 8.5, 17), ICON_LINE(8.5, 17, 5, 20),
    ICON_DISC(9.5, 10.5, 1.4),   ICON_DISC(14.5, 10.5, 1.4), {0}};
const UiStroke GLYPH_FLAG[] = {ICON_LINE(5, 21, 5, 4),    ICON_LINE(5, 4, 19, 4),
                               ICON_LINE(19, 4, 16, 8.5), ICON_LINE(16, 8.5, 19, 13),
                               ICON_LINE(19, 13, 5, 13),  {0}};
const UiStroke GLYPH_WINDOW[] = {ICON_LINE(3, 4, 21, 4),
                                 ICON_LINE(21, 4, 21, 20),
                                 ICON_LINE(21, 20, 3, 20),
                                 ICON_LINE(3, 20, 3, 4),
                                 ICON_LINE(8, 10, 16, 10),
                                 ICON_LINE(8, 14.5, 16, 14.5),
                                 {0}};
const UiStroke GLYPH_FACE[] = {ICON_RING(12, 12, 9),
                               ICON_DISC(9, 10, 1.3),
                               ICON_DISC(15, 10, 1.3),
                               ICON_LINE(8.5, 14.5, 10.5, 16),
                               ICON_LINE(10.5, 16, 13.5, 16),
                               ICON_LINE(13.5, 16, 15.5, 14.5),
                               {0}};
const UiStroke GLYPH_ROCKET[] = {ICON_LINE(8, 17, 8, 9),
                                 ICON_LINE(8, 9, 12, 3),
                                 ICON_LINE(12, 3, 16, 9),
                                 ICON_LINE(16, 9, 16, 17),
                                 ICON_LINE(16, 17, 8, 17),
                                 ICON_LINE(8, 13, 4, 20),
                                 ICON_LINE(4, 20, 8, 17),
                                 ICON_LINE(16, 13, 20, 20),
                                 ICON_LINE(20, 20, 16, 17),
                                 ICON_DISC(12, 10.5, 1.4),
                                 {0}};
const UiStroke GLYPH_PLANET[] = {ICON_RING(12, 12, 6.5), ICON_LINE(2, 17, 22, 7), {0}};
const UiStroke GLYPH_HILLS[] = {ICON_LINE(2, 19, 9, 6),    ICON_LINE(9, 6, 14, 15),
                                ICON_LINE(14, 15, 17, 11), ICON_LINE(17, 11, 22, 19),
                                ICON_LINE(22, 19, 2, 19),  {0}};
const UiStroke GLYPH_FOLDER[] = {ICON_LINE(3, 5, 9, 5),
                                 ICON_LINE(9, 5, 11, 8),
                                 ICON_LINE(11, 8, 21, 8),
                                 ICON_LINE(21, 8, 21, 19),
                                 ICON_LINE(21, 19, 3, 19),
                                 ICON_LINE(3, 19, 3, 5),
                                 {0}};
const UiStroke GLYPH_FILE[] = {ICON_LINE(6, 3, 14, 3),   ICON_LINE(14, 3, 19, 8),
                               ICON_LINE(19, 8, 19, 21), ICON_LINE(19, 21, 6, 21),
                               ICON_LINE(6, 21, 6, 3),   ICON_LINE(14, 3, 14, 8),
                               ICON_LINE(14, 8, 19, 8),  {0}};
const UiStroke GLYPH_PLAY[] = {
    ICON_LINE(7, 5, 19, 12), ICON_LINE(19, 12, 7, 19), ICON_LINE(7, 19, 7, 5), {0}};
const UiStroke GLYPH_SEARCH[] = {ICON_RING(10.5, 10.5, 6), ICON_LINE(15, 15, 20, 20), {0}};
const UiStroke GLYPH_UNDO[] = {ICON_LINE(8, 5, 4, 9),       ICON_LINE(4, 9, 8, 13),
                               ICON_LINE(4, 9, 15, 9),      ICON_LINE(15, 9, 19, 11.5),
                               ICON_LINE(19, 11.5, 19, 16), ICON_LINE(19, 16, 15, 19),
                               ICON_LINE(15, 19, 9, 19),    {0}};
const UiStroke GLYPH_REDO[] = {ICON_LINE(16, 5, 20, 9),   ICON_LINE(20, 9, 16, 13),
                               ICON_LINE(20, 9, 9, 9),    ICON_LINE(9, 9, 5, 11.5),
                               ICON_LINE(5, 11.5, 5, 16), ICON_LINE(5, 16, 9, 19),
                               ICON_LINE(9, 19, 15, 19),  {0}};
const UiStroke GLYPH_COPY[] = {
    ICON_LINE(9, 9, 20, 9), ICON_LINE(20, 9, 20, 20), ICON_LINE(20, 20, 9, 20),
    ICON_LINE(9, 20, 9, 9), ICON_LINE(5, 15, 4, 15),  ICON_LINE(4, 15, 4, 4),
    ICON_LINE(4, 4, 15, 4), ICON_LINE(15, 4, 15, 5),  {0}};
const UiStroke GLYPH_PENCIL[] = {ICON_LINE(4, 20, 5, 15), ICON_LINE(5, 15, 16, 4),
                                 ICON_LINE(16, 4, 20, 8), ICON_LINE(20, 8, 9, 19),
                                 ICON_LINE(9, 19, 4, 20), {0}};
const UiStroke GLYPH_TICK[] = {ICON_LINE(5, 12.5, 10, 17.5), ICON_LINE(10, 17.5, 19, 7), {0}};
const UiStroke GLYPH_KEYS[] = {
    ICON_LINE(2.5, 6, 21.5, 6), ICON_LINE(21.5, 6, 21.5, 18), ICON_LINE(21.5, 18, 2.5, 18),
    ICON_LINE(2.5, 18, 2.5, 6), ICON_DISC(7, 10, 1),          ICON_DISC(12, 10, 1),
    ICON_DISC(17, 10, 1),       ICON_LINE(8, 14.5, 16, 14.5), {0}};
const UiStroke GLYPH_COG[] = {
    ICON_RING(12, 12, 6.5),        ICON_DISC(12, 12, 2),          ICON_LINE(12, 3, 12, 5),
    ICON_LINE(12, 19, 12, 21),     ICON_LINE(4.2, 7.5, 6, 8.5),   ICON_LINE(18, 15.5, 19.8, 16.5),
    ICON_LINE(4.2, 16.5, 6, 15.5), ICON_LINE(18, 8.5, 19.8, 7.5), {0}};
