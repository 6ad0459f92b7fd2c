#include "ui/icons.h"

const UiStroke ICON_MENU[] = {
    ICON_LINE(4, 6, 20, 6), ICON_LINE(4, 12, 20, 12), ICON_LINE(4, 18, 20, 18), {0}};

const UiStroke ICON_BACK[] = {ICON_LINE(15, 6, 9, 12), ICON_LINE(9, 12, 15, 18), {0}};

const UiStroke ICON_POINTER[] = {
    ICON_LINE(4, 12, 20, 12), ICON_LINE(14, 6, 20, 12), ICON_LINE(20, 12, 14, 18), {0}};

const UiStroke ICON_PLUS[] = {ICON_LINE(12, 5, 12, 19), ICON_LINE(5, 12, 19, 12), {0}};

const UiStroke ICON_BIN[] = {ICON_LINE(4, 7, 20, 7),
                             ICON_LINE(10, 3.5, 14, 3.5),
                             ICON_LINE(6, 7, 7, 20),
                             ICON_LINE(18, 7, 17, 20),
                             ICON_LINE(7, 20, 17, 20),
                             ICON_LINE(12, 11, 12, 16),
                             {0}};

const UiStroke ICON_DICE[] = {
    ICON_LINE(3, 3, 21, 3),    ICON_LINE(21, 3, 21, 21),   ICON_LINE(21, 21, 3, 21),
    ICON_LINE(3, 21, 3, 3),    ICON_DISC(8.4, 8.4, 1.9),   ICON_DISC(15.6, 8.4, 1.9),
    ICON_DISC(8.4, 15.6, 1.9), ICON_DISC(15.6, 15.6, 1.9), {0}};

const UiStroke ICON_ALERT[] = {
    ICON_RING(12, 12, 9.5), ICON_LINE(12, 7.5, 12, 12.5), ICON_DISC(12, 16.3, 1.3), {0}};

const UiStroke ICON_CROSS[] = {ICON_LINE(6, 6, 18, 18), ICON_LINE(18, 6, 6, 18), {0}};

const UiStroke ICON_UPLOAD[] = {ICON_LINE(12, 15, 12, 4),
                                ICON_LINE(7, 9, 12, 4),
                                ICON_LINE(12, 4, 17, 9),
                                ICON_LINE(4, 16, 4, 20),
                                ICON_LINE(4, 20, 20, 20),
                                ICON_LINE(20, 20, 20, 16),
                                {0}};

const UiStroke ICON_DOWNLOAD[] = {ICON_LINE(12, 15, 12, 4),
                                  ICON_LINE(7, 10, 12, 15),
                                  ICON_LINE(12, 15, 17, 10),
                                  ICON_LINE(4, 16, 4, 20),
                                  ICON_LINE(4, 20, 20, 20),
                                  ICON_LINE(20, 20, 20, 16),
                                  {0}};
const UiStroke ICON_PICTURE[] = {ICON_LINE(3, 4, 21, 4),    ICON_LINE(21, 4, 21, 20),
                                 ICON_LINE(21, 20, 3, 20),  ICON_LINE(3, 20, 3, 4),
                                 ICON_LINE(3, 18, 9, 12),   ICON_LINE(9, 12, 14, 17),
                                 ICON_LINE(14, 17, 17, 14), ICON_LINE(17, 14, 21, 18),
                                 ICON_DISC(16, 9, 1.6),     {0}};
