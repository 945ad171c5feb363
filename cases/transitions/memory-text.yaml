# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "memory text: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  notes: {kind: memory_store, body: {name: 'cf-{run}-notes'}}
  path:
    kind: memory
    body:
      path: "/Notes/Größe 東京/a&b=%20.md"
      memory_store_id: {$ref: notes}
      content: Be brief.
  path-case:
    kind: memory
    body:
      path: "/Case.md"
      memory_store_id: {$ref: notes}
      content: Be brief.
  content:
    kind: memory
    body:
      path: "/content.md"
      memory_store_id: {$ref: notes}
      content: &id001 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp; \"Q3\"\
        \ it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n\
        EOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It\
        \ twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check\
        \ It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12:\
        \ Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule\
        \ 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice.\
        \ Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It\
        \ twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check\
        \ It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31:\
        \ Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice. Rule\
        \ 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check It twice.\
        \ Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. Rule 42: Check It\
        \ twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule 45: Check It twice. Rule 46: Check\
        \ It twice. Rule 47: Check It twice. Rule 48: Check It twice. Rule 49: Check It twice. Rule 50:\
        \ Check It twice. Rule 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It twice. Rule\
        \ 54: Check It twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check It twice.\
        \ Rule 58: Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It\
        \ twice. Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check\
        \ It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice. Rule 69:\
        \ Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It twice. Rule\
        \ 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76: Check It twice.\
        \ Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice. Rule 80: Check It\
        \ twice. Rule 81: Check It twice. Rule 82: Check It twice. Rule 83: Check It twice. Rule 84: Check\
        \ It twice. Rule 85: Check It twice. Rule 86: Check It twice. Rule 87: Check It twice. Rule 88:\
        \ Check It twice. Rule 89: Check It twice. Rule 90: Check It twice. Rule 91: Check It twice. Rule\
        \ 92: Check It twice. Rule 93: Check It twice. Rule 94: Check It twice. Rule 95: Check It twice.\
        \ Rule 96: Check It twice. Rule 97: Check It twice. Rule 98: Check It twice. Rule 99: Check It\
        \ twice. Rule 100: Check It twice. Rule 101: Check It twice. Rule 102: Check It twice. Rule 103:\
        \ Check It twice. Rule 104: Check It twice. Rule 105: Check It twice. Rule 106: Check It twice.\
        \ Rule 107: Check It twice. Rule 108: Check It twice. Rule 109: Check It twice. Rule 110: Check\
        \ It twice. Rule 111: Check It twice. Rule 112: Check It twice. Rule 113: Check It twice. Rule\
        \ 114: Check It twice. Rule 115: Check It twice. Rule 116: Check It twice. Rule 117: Check It\
        \ twice. Rule 118: Check It twice. Rule 119: Check It twice. Rule 120: Check It twice. Rule 121:\
        \ Check It twice. Rule 122: Check It twice. Rule 123: Check It twice. Rule 124: Check It twice.\
        \ Rule 125: Check It twice. Rule 126: Check It twice. Rule 127: Check It twice. Rule 128: Check\
        \ It twice. Rule 129: Check It twice. Rule 130: Check It twice. Rule 131: Check It twice. Rule\
        \ 132: Check It twice. Rule 133: Check It twice. Rule 134: Check It twice. Rule 135: Check It\
        \ twice. Rule 136: Check It twice. Rule 137: Check It twice. Rule 138: Check It twice. Rule 139:\
        \ Check It twice. Rule 140: Check It twice. Rule 141: Check It twice. Rule 142: Check It twice.\
        \ Rule 143: Check It twice. Rule 144: Check It twice. Rule 145: Check It twice. Rule 146: Check\
        \ It twice. Rule 147: Check It twice. Rule 148: Check It twice. Rule 149: Check It twice. Rule\
        \ 150: Check It twice. Rule 151: Check It twice. Rule 152: Check It twice. Rule 153: Check It\
        \ twice. Rule 154: Check It twice. Rule 155: Check It twice. Rule 156: Check It twice. Rule 157:\
        \ Check It twice. Rule 158: Check It twice. Rule 159: Check It twice. Rule 160: Check It twice.\
        \ Rule 161: Check It twice. Rule 162: Check It twice. Rule 163: Check It twice. Rule 164: Check\
        \ It twice. Rule 165: Check It twice. Rule 166: Check It twice. Rule 167: Check It twice. Rule\
        \ 168: Check It twice. Rule 169: Check It twice. Rule 170: Check It twice. Rule 171: Check It\
        \ twice. Rule 172: Check It twice. Rule 173: Check It twice. Rule 174: Check It twice. Rule 175:\
        \ Check It twice. Rule 176: Check It twice. Rule 177: Check It twice. Rule 178: Check It twice.\
        \ Rule 179: Check It twice. Rule 180: Check It twice. Rule 181: Check It twice. Rule 182: Check\
        \ It twice. Rule 183: Check It twice. Rule 184: Check It twice. Rule 185: Check It twice. Rule\
        \ 186: Check It twice. Rule 187: Check It twice. Rule 188: Check It twice. Rule 189: Check It\
        \ twice. Rule 190: C The End. \n"
  content-end:
    kind: memory
    body:
      path: "/content_end.md"
      memory_store_id: {$ref: notes}
      content: &id002 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4:\
        \ Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule\
        \ 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice.\
        \ Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It\
        \ twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check\
        \ It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23:\
        \ Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule\
        \ 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice.\
        \ Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It\
        \ twice. Rule 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check\
        \ It twice. Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. Rule 42:\
        \ Check It twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule 45: Check It twice. Rule\
        \ 46: Check It twice. Rule 47: Check It twice. Rule 48: Check It twice. Rule 49: Check It twice.\
        \ Rule 50: Check It twice. Rule 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It\
        \ twice. Rule 54: Check It twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check\
        \ It twice. Rule 58: Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61:\
        \ Check It twice. Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule\
        \ 65: Check It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice.\
        \ Rule 69: Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It\
        \ twice. Rule 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76: Check\
        \ It twice. Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice. Rule 80:\
        \ Check It twice. Rule 81: Check It twice. Rule 82: Check It twice The End."
  content-longest:
    kind: memory
    body:
      path: "/content_longest.md"
      memory_store_id: {$ref: notes}
      content: &id007 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4:\
        \ Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule\
        \ 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice.\
        \ Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It\
        \ twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check\
        \ It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23:\
        \ Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule\
        \ 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice.\
        \ Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It\
        \ twice. Rule 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check\
        \ It twice. Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. Rule 42:\
        \ Check It twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule 45: Check It twice. Rule\
        \ 46: Check It twice. Rule 47: Check It twice. Rule 48: Check It twice. Rule 49: Check It twice.\
        \ Rule 50: Check It twice. Rule 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It\
        \ twice. Rule 54: Check It twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check\
        \ It twice. Rule 58: Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61:\
        \ Check It twice. Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule\
        \ 65: Check It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice.\
        \ Rule 69: Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It\
        \ twice. Rule 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76: Check\
        \ It twice. Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice. Rule 80:\
        \ Check It twice. Rule 81: Check It twice. Rule 82: Check It twice. Rule 83: Check It twice. Rule\
        \ 84: Check It twice. Rule 85: Check It twice. Rule 86: Check It twice. Rule 87: Check It twice.\
        \ Rule 88: Check It twice. Rule 89: Check It twice. Rule 90: Check It twice. Rule 91: Check It\
        \ twice. Rule 92: Check It twice. Rule 93: Check It twice. Rule 94: Check It twice. Rule 95: Check\
        \ It twice. Rule 96: Check It twice. Rule 97: Check It twice. Rule 98: Check It twice. Rule 99:\
        \ Check It twice. Rule 100: Check It twice. Rule 101: Check It twice. Rule 102: Check It twice.\
        \ Rule 103: Check It twice. Rule 104: Check It twice. Rule 105: Check It twice. Rule 106: Check\
        \ It twice. Rule 107: Check It twice. Rule 108: Check It twice. Rule 109: Check It twice. Rule\
        \ 110: Check It twice. Rule 111: Check It twice. Rule 112: Check It twice. Rule 113: Check It\
        \ twice. Rule 114: Check It twice. Rule 115: Check It twice. Rule 116: Check It twice. Rule 117:\
        \ Check It twice. Rule 118: Check It twice. Rule 119: Check It twice. Rule 120: Check It twice.\
        \ Rule 121: Check It twice. Rule 122: Check It twice. Rule 123: Check It twice. Rule 124: Check\
        \ It twice. Rule 125: Check It twice. Rule 126: Check It twice. Rule 127: Check It twice. Rule\
        \ 128: Check It twice. Rule 129: Check It twice. Rule 130: Check It twice. Rule 131: Check It\
        \ twice. Rule 132: Check It twice. Rule 133: Check It twice. Rule 134: Check It twice. Rule 135:\
        \ Check It twice. Rule 136: Check It twice. Rule 137: Check It twice. Rule 138: Check It twice.\
        \ Rule 139: Check It twice. Rule 140: Check It twice. Rule 141: Check It twice. Rule 142: Check\
        \ It twice. Rule 143: Check It twice. Rule 144: Check It twice. Rule 145: Check It twice. Rule\
        \ 146: Check It twice. Rule 147: Check It twice. Rule 148: Check It twice. Rule 149: Check It\
        \ twice. Rule 150: Check It twice. Rule 151: Check It twice. Rule 152: Check It twice. Rule 153:\
        \ Check It twice. Rule 154: Check It twice. Rule 155: Check It twice. Rule 156: Check It twice.\
        \ Rule 157: Check It twice. Rule 158: Check It twice. Rule 159: Check It twice. Rule 160: Check\
        \ It twice. Rule 161: Check It twice. Rule 162: Check It twice. Rule 163: Check It twice. Rule\
        \ 164: Check It twice. Rule 165: Check It twice. Rule 166: Check It twice. Rule 167: Check It\
        \ twice. Rule 168: Check It twice. Rule 169: Check It twice. Rule 170: Check It twice. Rule 171:\
        \ Check It twice. Rule 172: Check It twice. Rule 173: Check It twice. Rule 174: Check It twice.\
        \ Rule 175: Check It twice. Rule 176: Check It twice. Rule 177: Check It twice. Rule 178: Check\
        \ It twice. Rule 179: Check It twice. Rule 180: Check It twice. Rule 181: Check It twice. Rule\
        \ 182: Check It twice. Rule 183: Check It twice. Rule 184: Check It twice. Rule 185: Check It\
        \ twice. Rule 186: Check It twice. Rule 187: Check It twice. Rule 188: Check It twice. Rule 189:\
        \ Check It twice. Rule 190: Check It twice. Rule 191: Check It twice. Rule 192: Check It twice.\
        \ Rule 193: Check It twice. Rule 194: Check It twice. Rule 195: Check It twice. Rule 196: Check\
        \ It twice. Rule 197: Check It twice. Rule 198: Check It twice. Rule 199: Check It twice. Rule\
        \ 200: Check It twice. Rule 201: Check It twice. Rule 202: Check It twice. Rule 203: Check It\
        \ twice. Rule 204: Check It twice. Rule 205: Check It twice. Rule 206: Check It twice. Rule 207:\
        \ Check It twice. Rule 208: Check It twice. Rule 209: Check It twice. Rule 210: Check It twice.\
        \ Rule 211: Check It twice. Rule 212: Check It twice. Rule 213: Check It twice. Rule 214: Check\
        \ It twice. Rule 215: Check It twice. Rule 216: Check It twice. Rule 217: Check It twice. Rule\
        \ 218: Check It twice. Rule 219: Check It twice. Rule 220: Check It twice. Rule 221: Check It\
        \ twice. Rule 222: Check It twice. Rule 223: Check It twice. Rule 224: Check It twice. Rule 225:\
        \ Check It twice. Rule 226: Check It twice. Rule 227: Check It twice. Rule 228: Check It twice.\
        \ Rule 229: Check It twice. Rule 230: Check It twice. Rule 231: Check It twice. Rule 232: Check\
        \ It twice. Rule 233: Check It twice. Rule 234: Check It twice. Rule 235: Check It twice. Rule\
        \ 236: Check It twice. Rule 237: Check It twice. Rule 238: Check It twice. Rule 239: Check It\
        \ twice. Rule 240: Check It twice. Rule 241: Check It twice. Rule 242: Check It twice. Rule 243:\
        \ Check It twice. Rule 244: Check It twice. Rule 245: Check It twice. Rule 246: Check It twice.\
        \ Rule 247: Check It twice. Rule 248: Check It twice. Rule 249: Check It twice. Rule 250: Check\
        \ It twice. Rule 251: Check It twice. Rule 252: Check It twice. Rule 253: Check It twice. Rule\
        \ 254: Check It twice. Rule 255: Check It twice. Rule 256: Check It twice. Rule 257: Check It\
        \ twice. Rule 258: Check It twice. Rule 259: Check It twice. Rule 260: Check It twice. Rule 261:\
        \ Check It twice. Rule 262: Check It twice. Rule 263: Check It twice. Rule 264: Check It twice.\
        \ Rule 265: Check It twice. Rule 266: Check It twice. Rule 267: Check It twice. Rule 268: Check\
        \ It twice. Rule 269: Check It twice. Rule 270: Check It twice. Rule 271: Check It twice. Rule\
        \ 272: Check It twice. Rule 273: Check It twice. Rule 274: Check It twice. Rule 275: Check It\
        \ twice. Rule 276: Check It twice. Rule 277: Check It twice. Rule 278: Check It twice. Rule 279:\
        \ Check It twice. Rule 280: Check It twice. Rule 281: Check It twice. Rule 282: Check It twice.\
        \ Rule 283: Check It twice. Rule 284: Check It twice. Rule 285: Check It twice. Rule 286: Check\
        \ It twice. Rule 287: Check It twice. Rule 288: Check It twice. Rule 289: Check It twice. Rule\
        \ 290: Check It twice. Rule 291: Check It twice. Rule 292: Check It twice. Rule 293: Check It\
        \ twice. Rule 294: Check It twice. Rule 295: Check It twice. Rule 296: Check It twice. Rule 297:\
        \ Check It twice. Rule 298: Check It twice. Rule 299: Check It twice. Rule 300: Check It twice.\
        \ Rule 301: Check It twice. Rule 302: Check It twice. Rule 303: Check It twice. Rule 304: Check\
        \ It twice. Rule 305: Check It twice. Rule 306: Check It twice. Rule 307: Check It twice. Rule\
        \ 308: Check It twice. Rule 309: Check It twice. Rule 310: Check It twice. Rule 311: Check It\
        \ twice. Rule 312: Check It twice. Rule 313: Check It twice. Rule 314: Check It twice. Rule 315:\
        \ Check It twice. Rule 316: Check It twice. Rule 317: Check It twice. Rule 318: Check It twice.\
        \ Rule 319: Check It twice. Rule 320: Check It twice. Rule 321: Check It twice. Rule 322: Check\
        \ It twice. Rule 323: Check It twice. Rule 324: Check It twice. Rule 325: Check It twice. Rule\
        \ 326: Check It twice. Rule 327: Check It twice. Rule 328: Check It twice. Rule 329: Check It\
        \ twice. Rule 330: Check It twice. Rule 331: Check It twice. Rule 332: Check It twice. Rule 333:\
        \ Check It twice. Rule 334: Check It twice. Rule 335: Check It twice. Rule 336: Check It twice.\
        \ Rule 337: Check It twice. Rule 338: Check It twice. Rule 339: Check It twice. Rule 340: Check\
        \ It twice. Rule 341: Check It twice. Rule 342: Check It twice. Rule 343: Check It twice. Rule\
        \ 344: Check It twice. Rule 345: Check It twice. Rule 346: Check It twice. Rule 347: Check It\
        \ twice. Rule 348: Check It twice. Rule 349: Check It twice. Rule 350: Check It twice. Rule 351:\
        \ Check It twice. Rule 352: Check It twice. Rule 353: Check It twice. Rule 354: Check It twice.\
        \ Rule 355: Check It twice. Rule 356: Check It twice. Rule 357: Check It twice. Rule 358: Check\
        \ It twice. Rule 359: Check It twice. Rule 360: Check It twice. Rule 361: Check It twice. Rule\
        \ 362: Check It twice. Rule 363: Check It twice. Rule 364: Check It twice. Rule 365: Check It\
        \ twice. Rule 366: Check It twice. Rule 367: Check It twice. Rule 368: Check It twice. Rule 369:\
        \ Check It twice. Rule 370: Check It twice. Rule 371: Check It twice. Rule 372: Check It twice.\
        \ Rule 373: Check It twice. Rule 374: Check It twice. Rule 375: Check It twice. Rule 376: Check\
        \ It twice. Rule 377: Check It twice. Rule 378: Check It twice. Rule 379: Check It twice. Rule\
        \ 380: Check It twice. Rule 381: Check It twice. Rule 382: Check It twice. Rule 383: Check It\
        \ twice. Rule 384: Check It twice. Rule 385: Check It twice. Rule 386: Check It twice. Rule 387:\
        \ Check It twice. Rule 388: Check It twice. Rule 389: Check It twice. Rule 390: Check It twice.\
        \ Rule 391: Check It twice. Rule 392: Check It twice. Rule 393: Check It twice. Rule 394: Check\
        \ It twice. Rule 395: Check It twice. Rule 396: Check It twice. Rule 397: Check It twice. Rule\
        \ 398: Check It twice. Rule 399: Check It twice. Rule 400: Check It twice. Rule 401: Check It\
        \ twice. Rule 402: Check It twice. Rule 403: Check It twice. Rule 404: Check It twice. Rule 405:\
        \ Check It twice. Rule 406: Check It twice. Rule 407: Check It twice. Rule 408: Check It twice.\
        \ Rule 409: Check It twice. Rule 410: Check It twice. Rule 411: Check It twice. Rule 412: Check\
        \ It twice. Rule 413: Check It twice. Rule 414: Check It twice. Rule 415: Check It twice. Rule\
        \ 416: Check It twice. Rule 417: Check It twice. Rule 418: Check It twice. Rule 419: Check It\
        \ twice. Rule 420: Check It twice. Rule 421: Check It twice. Rule 422: Check It twice. Rule 423:\
        \ Check It twice. Rule 424: Check It twice. Rule 425: Check It twice. Rule 426: Check It twice.\
        \ Rule 427: Check It twice. Rule 428: Check It twice. Rule 429: Check It twice. Rule 430: Check\
        \ It twice. Rule 431: Check It twice. Rule 432: Check It twice. Rule 433: Check It twice. Rule\
        \ 434: Check It twice. Rule 435: Check It twice. Rule 436: Check It twice. Rule 437: Check It\
        \ twice. Rule 438: Check It twice. Rule 439: Check It twice. Rule 440: Check It twice. Rule 441:\
        \ Check It twice. Rule 442: Check It twice. Rule 443: Check It twice. Rule 444: Check It twice.\
        \ Rule 445: Check It twice. Rule 446: Check It twice. Rule 447: Check It twice. Rule 448: Check\
        \ It twice. Rule 449: Check It twice. Rule 450: Check It twice. Rule 451: Check It twice. Rule\
        \ 452: Check It twice. Rule 453: Check It twice. Rule 454: Check It twice. Rule 455: Check It\
        \ twice. Rule 456: Check It twice. Rule 457: Check It twice. Rule 458: Check It twice. Rule 459:\
        \ Check It twice. Rule 460: Check It twice. Rule 461: Check It twice. Rule 462: Check It twice.\
        \ Rule 463: Check It twice. Rule 464: Check It twice. Rule 465: Check It twice. Rule 466: Check\
        \ It twice. Rule 467: Check It twice. Rule 468: Check It twice. Rule 469: Check It twice. Rule\
        \ 470: Check It twice. Rule 471: Check It twice. Rule 472: Check It twice. Rule 473: Check It\
        \ twice. Rule 474: Check It twice. Rule 475: Check It twice. Rule 476: Check It twice. Rule 477:\
        \ Check It twice. Rule 478: Check It twice. Rule 479: Check It twice. Rule 480: Check It twice.\
        \ Rule 481: Check It twice. Rule 482: Check It twice. Rule 483: Check It twice. Rule 484: Check\
        \ It twice. Rule 485: Check It twice. Rule 486: Check It twice. Rule 487: Check It twice. Rule\
        \ 488: Check It twice. Rule 489: Check It twice. Rule 490: Check It twice. Rule 491: Check It\
        \ twice. Rule 492: Check It twice. Rule 493: Check It twice. Rule 494: Check It twice. Rule 495:\
        \ Check It twice. Rule 496: Check It twice. Rule 497: Check It twice. Rule 498: Check It twice.\
        \ Rule 499: Check It twice. Rule 500: Check It twice. Rule 501: Check It twice. Rule 502: Check\
        \ It twice. Rule 503: Check It twice. Rule 504: Check It twice. Rule 505: Check It twice. Rule\
        \ 506: Check It twice. Rule 507: Check It twice. Rule 508: Check It twice. Rule 509: Check It\
        \ twice. Rule 510: Check It twice. Rule 511: Check It twice. Rule 512: Check It twice. Rule 513:\
        \ Check It twice. Rule 514: Check It twice. Rule 515: Check It twice. Rule 516: Check It twice.\
        \ Rule 517: Check It twice. Rule 518: Check It twice. Rule 519: Check It twice. Rule 520: Check\
        \ It twice. Rule 521: Check It twice. Rule 522: Check It twice. Rule 523: Check It twice. Rule\
        \ 524: Check It twice. Rule 525: Check It twice. Rule 526: Check It twice. Rule 527: Check It\
        \ twice. Rule 528: Check It twice. Rule 529: Check It twice. Rule 530: Check It twice. Rule 531:\
        \ Check It twice. Rule 532: Check It twice. Rule 533: Check It twice. Rule 534: Check It twice.\
        \ Rule 535: Check It twice. Rule 536: Check It twice. Rule 537: Check It twice. Rule 538: Check\
        \ It twice. Rule 539: Check It twice. Rule 540: Check It twice. Rule 541: Check It twice. Rule\
        \ 542: Check It twice. Rule 543: Check It twice. Rule 544: Check It twice. Rule 545: Check It\
        \ twice. Rule 546: Check It twice. Rule 547: Check It twice. Rule 548: Check It twice. Rule 549:\
        \ Check It twice. Rule 550: Check It twice. Rule 551: Check It twice. Rule 552: Check It twice.\
        \ Rule 553: Check It twice. Rule 554: Check It twice. Rule 555: Check It twice. Rule 556: Check\
        \ It twice. Rule 557: Check It twice. Rule 558: Check It twice. Rule 559: Check It twice. Rule\
        \ 560: Check It twice. Rule 561: Check It twice. Rule 562: Check It twice. Rule 563: Check It\
        \ twice. Rule 564: Check It twice. Rule 565: Check It twice. Rule 566: Check It twice. Rule 567:\
        \ Check It twice. Rule 568: Check It twice. Rule 569: Check It twice. Rule 570: Check It twice.\
        \ Rule 571: Check It twice. Rule 572: Check It twice. Rule 573: Check It twice. Rule 574: Check\
        \ It twice. Rule 575: Check It twice. Rule 576: Check It twice. Rule 577: Check It twice. Rule\
        \ 578: Check It twice. Rule 579: Check It twice. Rule 580: Check It twice. Rule 581: Check It\
        \ twice. Rule 582: Check It twice. Rule 583: Check It twice. Rule 584: Check It twice. Rule 585:\
        \ Check It twice. Rule 586: Check It twice. Rule 587: Check It twice. Rule 588: Check It twice.\
        \ Rule 589: Check It twice. Rule 590: Check It twice. Rule 591: Check It twice. Rule 592: Check\
        \ It twice. Rule 593: Check It twice. Rule 594: Check It twice. Rule 595: Check It twice. Rule\
        \ 596: Check It twice. Rule 597: Check It twice. Rule 598: Check It twice. Rule 599: Check It\
        \ twice. Rule 600: Check It twice. Rule 601: Check It twice. Rule 602: Check It twice. Rule 603:\
        \ Check It twice. Rule 604: Check It twice. Rule 605: Check It twice. Rule 606: Check It twice.\
        \ Rule 607: Check It twice. Rule 608: Check It twice. Rule 609: Check It twice. Rule 610: Check\
        \ It twice. Rule 611: Check It twice. Rule 612: Check It twice. Rule 613: Check It twice. Rule\
        \ 614: Check It twice. Rule 615: Check It twice. Rule 616: Check It twice. Rule 617: Check It\
        \ twice. Rule 618: Check It twice. Rule 619: Check It twice. Rule 620: Check It twice. Rule 621:\
        \ Check It twice. Rule 622: Check It twice. Rule 623: Check It twice. Rule 624: Check It twice.\
        \ Rule 625: Check It twice. Rule 626: Check It twice. Rule 627: Check It twice. Rule 628: Check\
        \ It twice. Rule 629: Check It twice. Rule 630: Check It twice. Rule 631: Check It twice. Rule\
        \ 632: Check It twice. Rule 633: Check It twice. Rule 634: Check It twice. Rule 635: Check It\
        \ twice. Rule 636: Check It twice. Rule 637: Check It twice. Rule 638: Check It twice. Rule 639:\
        \ Check It twice. Rule 640: Check It twice. Rule 641: Check It twice. Rule 642: Check It twice.\
        \ Rule 643: Check It twice. Rule 644: Check It twice. Rule 645: Check It twice. Rule 646: Check\
        \ It twice. Rule 647: Check It twice. Rule 648: Check It twice. Rule 649: Check It twice. Rule\
        \ 650: Check It twice. Rule 651: Check It twice. Rule 652: Check It twice. Rule 653: Check It\
        \ twice. Rule 654: Check It twice. Rule 655: Check It twice. Rule 656: Check It twice. Rule 657:\
        \ Check It twice. Rule 658: Check It twice. Rule 659: Check It twice. Rule 660: Check It twice.\
        \ Rule 661: Check It twice. Rule 662: Check It twice. Rule 663: Check It twice. Rule 664: Check\
        \ It twice. Rule 665: Check It twice. Rule 666: Check It twice. Rule 667: Check It twice. Rule\
        \ 668: Check It twice. Rule 669: Check It twice. Rule 670: Check It twice. Rule 671: Check It\
        \ twice. Rule 672: Check It twice. Rule 673: Check It twice. Rule 674: Check It twice. Rule 675:\
        \ Check It twice. Rule 676: Check It twice. Rule 677: Check It twice. Rule 678: Check It twice.\
        \ Rule 679: Check It twice. Rule 680: Check It twice. Rule 681: Check It twice. Rule 682: Check\
        \ It twice. Rule 683: Check It twice. Rule 684: Check It twice. Rule 685: Check It twice. Rule\
        \ 686: Check It twice. Rule 687: Check It twice. Rule 688: Check It twice. Rule 689: Check It\
        \ twice. Rule 690: Check It twice. Rule 691: Check It twice. Rule 692: Check It twice. Rule 693:\
        \ Check It twice. Rule 694: Check It twice. Rule 695: Check It twice. Rule 696: Check It twice.\
        \ Rule 697: Check It twice. Rule 698: Check It twice. Rule 699: Check It twice. Rule 700: Check\
        \ It twice. Rule 701: Check It twice. Rule 702: Check It twice. Rule 703: Check It twice. Rule\
        \ 704: Check It twice. Rule 705: Check It twice. Rule 706: Check It twice. Rule 707: Check It\
        \ twice. Rule 708: Check It twice. Rule 709: Check It twice. Rule 710: Check It twice. Rule 711:\
        \ Check It twice. Rule 712: Check It twice. Rule 713: Check It twice. Rule 714: Check It twice.\
        \ Rule 715: Check It twice. Rule 716: Check It twice. Rule 717: Check It twice. Rule 718: Check\
        \ It twice. Rule 719: Check It twice. Rule 720: Check It twice. Rule 721: Check It twice. Rule\
        \ 722: Check It twice. Rule 723: Check It twice. Rule 724: Check It twice. Rule 725: Check It\
        \ twice. Rule 726: Check It twice. Rule 727: Check It twice. Rule 728: Check It twice. Rule 729:\
        \ Check It twice. Rule 730: Check It twice. Rule 731: Check It twice. Rule 732: Check It twice.\
        \ Rule 733: Check It twice. Rule 734: Check It twice. Rule 735: Check It twice. Rule 736: Check\
        \ It twice. Rule 737: Check It twice. Rule 738: Check It twice. Rule 739: Check It twice. Rule\
        \ 740: Check It twice. Rule 741: Check It twice. Rule 742: Check It twice. Rule 743: Check It\
        \ twice. Rule 744: Check It twice. Rule 745: Check It twice. Rule 746: Check It twice. Rule 747:\
        \ Check It twice. Rule 748: Check It twice. Rule 749: Check It twice. Rule 750: Check It twice.\
        \ Rule 751: Check It twice. Rule 752: Check It twice. Rule 753: Check It twice. Rule 754: Check\
        \ It twice. Rule 755: Check It twice. Rule 756: Check It twice. Rule 757: Check It twice. Rule\
        \ 758: Check It twice. Rule 759: Check It twice. Rule 760: Check It twice. Rule 761: Check It\
        \ twice. Rule 762: Check It twice. Rule 763: Check It twice. Rule 764: Check It twice. Rule 765:\
        \ Check It twice. Rule 766: Check It twice. Rule 767: Check It twice. Rule 768: Check It twice.\
        \ Rule 769: Check It twice. Rule 770: Check It twice. Rule 771: Check It twice. Rule 772: Check\
        \ It twice. Rule 773: Check It twice. Rule 774: Check It twice. Rule 775: Check It twice. Rule\
        \ 776: Check It twice. Rule 777: Check It twice. Rule 778: Check It twice. Rule 779: Check It\
        \ twice. Rule 780: Check It twice. Rule 781: Check It twice. Rule 782: Check It twice. Rule 783:\
        \ Check It twice. Rule 784: Check It twice. Rule 785: Check It twice. Rule 786: Check It twice.\
        \ Rule 787: Check It twice. Rule 788: Check It twice. Rule 789: Check It twice. Rule 790: Check\
        \ It twice. Rule 791: Check It twice. Rule 792: Check It twice. Rule 793: Check It twice. Rule\
        \ 794: Check It twice. Rule 795: Check It twice. Rule 796: Check It twice. Rule 797: Check It\
        \ twice. Rule 798: Check It twice. Rule 799: Check It twice. Rule 800: Check It twice. Rule 801:\
        \ Check It twice. Rule 802: Check It twice. Rule 803: Check It twice. Rule 804: Check It twice.\
        \ Rule 805: Check It twice. Rule 806: Check It twice. Rule 807: Check It twice. Rule 808: Check\
        \ It twice. Rule 809: Check It twice. Rule 810: Check It twice. Rule 811: Check It twice. Rule\
        \ 812: Check It twice. Rule 813: Check It twice. Rule 814: Check It twice. Rule 815: Check It\
        \ twice. Rule 816: Check It twice. Rule 817: Check It twice. Rule 818: Check It twice. Rule 819:\
        \ Check It twice. Rule 820: Check It twice. Rule 821: Check It twice. Rule 822: Check It twice.\
        \ Rule 823: Check It twice. Rule 824: Check It twice. Rule 825: Check It twice. Rule 826: Check\
        \ It twice. Rule 827: Check It twice. Rule 828: Check It twice. Rule 829: Check It twice. Rule\
        \ 830: Check It twice. Rule 831: Check It twice. Rule 832: Check It twice. Rule 833: Check It\
        \ twice. Rule 834: Check It twice. Rule 835: Check It twice. Rule 836: Check It twice. Rule 837:\
        \ Check It twice. Rule 838: Check It twice. Rule 839: Check It twice. Rule 840: Check It twice.\
        \ Rule 841: Check It twice. Rule 842: Check It twice. Rule 843: Check It twice. Rule 844: Check\
        \ It twice. Rule 845: Check It twice. Rule 846: Check It twice. Rule 847: Check It twice. Rule\
        \ 848: Check It twice. Rule 849: Check It twice. Rule 850: Check It twice. Rule 851: Check It\
        \ twice. Rule 852: Check It twice. Rule 853: Check It twice. Rule 854: Check It twice. Rule 855:\
        \ Check It twice. Rule 856: Check It twice. Rule 857: Check It twice. Rule 858: Check It twice.\
        \ Rule 859: Check It twice. Rule 860: Check It twice. Rule 861: Check It twice. Rule 862: Check\
        \ It twice. Rule 863: Check It twice. Rule 864: Check It twice. Rule 865: Check It twice. Rule\
        \ 866: Check It twice. Rule 867: Check It twice. Rule 868: Check It twice. Rule 869: Check It\
        \ twice. Rule 870: Check It twice. Rule 871: Check It twice. Rule 872: Check It twice. Rule 873:\
        \ Check It twice. Rule 874: Check It twice. Rule 875: Check It twice. Rule 876: Check It twice.\
        \ Rule 877: Check It twice. Rule 878: Check It twice. Rule 879: Check It twice. Rule 880: Check\
        \ It twice. Rule 881: Check It twice. Rule 882: Check It twice. Rule 883: Check It twice. Rule\
        \ 884: Check It twice. Rule 885: Check It twice. Rule 886: Check It twice. Rule 887: Check It\
        \ twice. Rule 888: Check It twice. Rule 889: Check It twice. Rule 890: Check It twice. Rule 891:\
        \ Check It twice. Rule 892: Check It twice. Rule 893: Check It twice. Rule 894: Check It twice.\
        \ Rule 895: Check It twice. Rule 896: Check It twice. Rule 897: Check It twice. Rule 898: Check\
        \ It twice. Rule 899: Check It twice. Rule 900: Check It twice. Rule 901: Check It twice. Rule\
        \ 902: Check It twice. Rule 903: Check It twice. Rule 904: Check It twice. Rule 905: Check It\
        \ twice. Rule 906: Check It twice. Rule 907: Check It twice. Rule 908: Check It twice. Rule 909:\
        \ Check It twice. Rule 910: Check It twice. Rule 911: Check It twice. Rule 912: Check It twice.\
        \ Rule 913: Check It twice. Rule 914: Check It twice. Rule 915: Check It twice. Rule 916: Check\
        \ It twice. Rule 917: Check It twice. Rule 918: Check It twice. Rule 919: Check It twice. Rule\
        \ 920: Check It twice. Rule 921: Check It twice. Rule 922: Check It twice. Rule 923: Check It\
        \ twice. Rule 924: Check It twice. Rule 925: Check It twice. Rule 926: Check It twice. Rule 927:\
        \ Check It twice. Rule 928: Check It twice. Rule 929: Check It twice. Rule 930: Check It twice.\
        \ Rule 931: Check It twice. Rule 932: Check It twice. Rule 933: Check It twice. Rule 934: Check\
        \ It twice. Rule 935: Check It twice. Rule 936: Check It twice. Rule 937: Check It twice. Rule\
        \ 938: Check It twice. Rule 939: Check It twice. Rule 940: Check It twice. Rule 941: Check It\
        \ twice. Rule 942: Check It twice. Rule 943: Check It twice. Rule 944: Check It twice. Rule 945:\
        \ Check It twice. Rule 946: Check It twice. Rule 947: Check It twice. Rule 948: Check It twice.\
        \ Rule 949: Check It twice. Rule 950: Check It twice. Rule 951: Check It twice. Rule 952: Check\
        \ It twice. Rule 953: Check It twice. Rule 954: Check It twice. Rule 955: Check It twice. Rule\
        \ 956: Check It twice. Rule 957: Check It twice. Rule 958: Check It twice. Rule 959: Check It\
        \ twice. Rule 960: Check It twice. Rule 961: Check It twice. Rule 962: Check It twice. Rule 963:\
        \ Check It twice. Rule 964: Check It twice. Rule 965: Check It twice. Rule 966: Check It twice.\
        \ Rule 967: Check It twice. Rule 968: Check It twice. Rule 969: Check It twice. Rule 970: Check\
        \ It twice. Rule 971: Check It twice. Rule 972: Check It twice. Rule 973: Check It twice. Rule\
        \ 974: Check It twice. Rule 975: Check It twice. Rule 976: Check It twice. Rule 977: Check It\
        \ twice. Rule 978: Check It twice. Rule 979: Check It twice. Rule 980: Check It twice. Rule 981:\
        \ Check It twice. Rule 982: Check It twice. Rule 983: Check It twice. Rule 984: Check It twice.\
        \ Rule 985: Check It twice. Rule 986: Check It twice. Rule 987: Check It twice. Rule 988: Check\
        \ It twice. Rule 989: Check It twice. Rule 990: Check It twice. Rule 991: Check It twice. Rule\
        \ 992: Check It twice. Rule 993: Check It twice. Rule 994: Check It twice. Rule 995: Check It\
        \ twice. Rule 996: Check It twice. Rule 997: Check It twice. Rule 998: Check It twice. Rule 999:\
        \ Check It twice. Rule 1000: Check It twice. Rule 1001: Check It twice. Rule 1002: Check It twice.\
        \ Rule 1003: Check It twice. Rule 1004: Check It twice. Rule 1005: Check It twice. Rule 1006:\
        \ Check It twice. Rule 1007: Check It twice. Rule 1008: Check It twice. Rule 1009: Check It twice.\
        \ Rule 1010: Check It twice. Rule 1011: Check It twice. Rule 1012: Check It twice. Rule 1013:\
        \ Check It twice. Rule 1014: Check It twice. Rule 1015: Check It twice. Rule 1016: Check It twice.\
        \ Rule 1017: Check It twice. Rule 1018: Check It twice. Rule 1019: Check It twice. Rule 1020:\
        \ Check It twice. Rule 1021: Check It twice. Rule 1022: Check It twice. Rule 1023: Check It twice.\
        \ Rule 1024: Check It twice. Rule 1025: Check It twice. Rule 1026: Check It twice. Rule 1027:\
        \ Check It twice. Rule 1028: Check It twice. Rule 1029: Check It twice. Rule 1030: Check It twice.\
        \ Rule 1031: Check It twice. Rule 1032: Check It twice. Rule 1033: Check It twice. Rule 1034:\
        \ Check It twice. Rule 1035: Check It twice. Rule 1036: Check It twice. Rule 1037: Check It twice.\
        \ Rule 1038: Check It twice. Rule 1039: Check It twice. Rule 1040: Check It twice. Rule 1041:\
        \ Check It twice. Rule 1042: Check It twice. Rule 1043: Check It twice. Rule 1044: Check It twice.\
        \ Rule 1045: Check It twice. Rule 1046: Check It twice. Rule 1047: Check It twice. Rule 1048:\
        \ Check It twice. Rule 1049: Check It twice. Rule 1050: Check It twice. Rule 1051: Check It twice.\
        \ Rule 1052: Check It twice. Rule 1053: Check It twice. Rule 1054: Check It twice. Rule 1055:\
        \ Check It twice. Rule 1056: Check It twice. Rule 1057: Check It twice. Rule 1058: Check It twice.\
        \ Rule 1059: Check It twice. Rule 1060: Check It twice. Rule 1061: Check It twice. Rule 1062:\
        \ Check It twice. Rule 1063: Check It twice. Rule 1064: Check It twice. Rule 1065: Check It twice.\
        \ Rule 1066: Check It twice. Rule 1067: Check It twice. Rule 1068: Check It twice. Rule 1069:\
        \ Check It twice. Rule 1070: Check It twice. Rule 1071: Check It twice. Rule 1072: Check It twice.\
        \ Rule 1073: Check It twice. Rule 1074: Check It twice. Rule 1075: Check It twice. Rule 1076:\
        \ Check It twice. Rule 1077: Check It twice. Rule 1078: Check It twice. Rule 1079: Check It twice.\
        \ Rule 1080: Check It twice. Rule 1081: Check It twice. Rule 1082: Check It twice. Rule 1083:\
        \ Check It twice. Rule 1084: Check It twice. Rule 1085: Check It twice. Rule 1086: Check It twice.\
        \ Rule 1087: Check It twice. Rule 1088: Check It twice. Rule 1089: Check It twice. Rule 1090:\
        \ Check It twice. Rule 1091: Check It twice. Rule 1092: Check It twice. Rule 1093: Check It twice.\
        \ Rule 1094: Check It twice. Rule 1095: Check It twice. Rule 1096: Check It twice. Rule 1097:\
        \ Check It twice. Rule 1098: Check It twice. Rule 1099: Check It twice. Rule 1100: Check It twice.\
        \ Rule 1101: Check It twice. Rule 1102: Check It twice. Rule 1103: Check It twice. Rule 1104:\
        \ Check It twice. Rule 1105: Check It twice. Rule 1106: Check It twice. Rule 1107: Check It twice.\
        \ Rule 1108: Check It twice. Rule 1109: Check It twice. Rule 1110: Check It twice. Rule 1111:\
        \ Check It twice. Rule 1112: Check It twice. Rule 1113: Check It twice. Rule 1114: Check It twice.\
        \ Rule 1115: Check It twice. Rule 1116: Check It twice. Rule 1117: Check It twice. Rule 1118:\
        \ Check It twice. Rule 1119: Check It twice. Rule 1120: Check It twice. Rule 1121: Check It twice.\
        \ Rule 1122: Check It twice. Rule 1123: Check It twice. Rule 1124: Check It twice. Rule 1125:\
        \ Check It twice. Rule 1126: Check It twice. Rule 1127: Check It twice. Rule 1128: Check It twice.\
        \ Rule 1129: Check It twice. Rule 1130: Check It twice. Rule 1131: Check It twice. Rule 1132:\
        \ Check It twice. Rule 1133: Check It twice. Rule 1134: Check It twice. Rule 1135: Check It twice.\
        \ Rule 1136: Check It twice. Rule 1137: Check It twice. Rule 1138: Check It twice. Rule 1139:\
        \ Check It twice. Rule 1140: Check It twice. Rule 1141: Check It twice. Rule 1142: Check It twice.\
        \ Rule 1143: Check It twice. Rule 1144: Check It twice. Rule 1145: Check It twice. Rule 1146:\
        \ Check It twice. Rule 1147: Check It twice. Rule 1148: Check It twice. Rule 1149: Check It twice.\
        \ Rule 1150: Check It twice. Rule 1151: Check It twice. Rule 1152: Check It twice. Rule 1153:\
        \ Check It twice. Rule 1154: Check It twice. Rule 1155: Check It twice. Rule 1156: Check It twice.\
        \ Rule 1157: Check It twice. Rule 1158: Check It twice. Rule 1159: Check It twice. Rule 1160:\
        \ Check It twice. Rule 1161: Check It twice. Rule 1162: Check It twice. Rule 1163: Check It twice.\
        \ Rule 1164: Check It twice. Rule 1165: Check It twice. Rule 1166: Check It twice. Rule 1167:\
        \ Check It twice. Rule 1168: Check It twice. Rule 1169: Check It twice. Rule 1170: Check It twice.\
        \ Rule 1171: Check It twice. Rule 1172: Check It twice. Rule 1173: Check It twice. Rule 1174:\
        \ Check It twice. Rule 1175: Check It twice. Rule 1176: Check It twice. Rule 1177: Check It twice.\
        \ Rule 1178: Check It twice. Rule 1179: Check It twice. Rule 1180: Check It twice. Rule 1181:\
        \ Check It twice. Rule 1182: Check It twice. Rule 1183: Check It twice. Rule 1184: Check It twice.\
        \ Rule 1185: Check It twice. Rule 1186: Check It twice. Rule 1187: Check It twice. Rule 1188:\
        \ Check It twice. Rule 1189: Check It twice. Rule 1190: Check It twice. Rule 1191: Check It twice.\
        \ Rule 1192: Check It twice. Rule 1193: Check It twice. Rule 1194: Check It twice. Rule 1195:\
        \ Check It twice. Rule 1196: Check It twice. Rule 1197: Check It twice. Rule 1198: Check It twice.\
        \ Rule 1199: Check It twice. Rule 1200: Check It twice. Rule 1201: Check It twice. Rule 1202:\
        \ Check It twice. Rule 1203: Check It twice. Rule 1204: Check It twice. Rule 1205: Check It twice.\
        \ Rule 1206: Check It twice. Rule 1207: Check It twice. Rule 1208: Check It twice. Rule 1209:\
        \ Check It twice. Rule 1210: Check It twice. Rule 1211: Check It twice. Rule 1212: Check It twice.\
        \ Rule 1213: Check It twice. Rule 1214: Check It twice. Rule 1215: Check It twice. Rule 1216:\
        \ Check It twice. Rule 1217: Check It twice. Rule 1218: Check It twice. Rule 1219: Check It twice.\
        \ Rule 1220: Check It twice. Rule 1221: Check It twice. Rule 1222: Check It twice. Rule 1223:\
        \ Check It twice. Rule 1224: Check It twice. Rule 1225: Check It twice. Rule 1226: Check It twice.\
        \ Rule 1227: Check It twice. Rule 1228: Check It twice. Rule 1229: Check It twice. Rule 1230:\
        \ Check It twice. Rule 1231: Check It twice. Rule 1232: Check It twice. Rule 1233: Check It twice.\
        \ Rule 1234: Check It twice. Rule 1235: Check It twice. Rule 1236: Check It twice. Rule 1237:\
        \ Check It twice. Rule 1238: Check It twice. Rule 1239: Check It twice. Rule 1240: Check It twice.\
        \ Rule 1241: Check It twice. Rule 1242: Check It twice. Rule 1243: Check It twice. Rule 1244:\
        \ Check It twice. Rule 1245: Check It twice. Rule 1246: Check It twice. Rule 1247: Check It twice.\
        \ Rule 1248: Check It twice. Rule 1249: Check It twice. Rule 1250: Check It twice. Rule 1251:\
        \ Check It twice. Rule 1252: Check It twice. Rule 1253: Check It twice. Rule 1254: Check It twice.\
        \ Rule 1255: Check It twice. Rule 1256: Check It twice. Rule 1257: Check It twice. Rule 1258:\
        \ Check It twice. Rule 1259: Check It twice. Rule 1260: Check It twice. Rule 1261: Check It twice.\
        \ Rule 1262: Check It twice. Rule 1263: Check It twice. Rule 1264: Check It twice. Rule 1265:\
        \ Check It twice. Rule 1266: Check It twice. Rule 1267: Check It twice. Rule 1268: Check It twice.\
        \ Rule 1269: Check It twice. Rule 1270: Check It twice. Rule 1271: Check It twice. Rule 1272:\
        \ Check It twice. Rule 1273: Check It twice. Rule 1274: Check It twice. Rule 1275: Check It twice.\
        \ Rule 1276: Check It twice. Rule 1277: Check It twice. Rule 1278: Check It twice. Rule 1279:\
        \ Check It twice. Rule 1280: Check It twice. Rule 1281: Check It twice. Rule 1282: Check It twice.\
        \ Rule 1283: Check It twice. Rule 1284: Check It twice. Rule 1285: Check It twice. Rule 1286:\
        \ Check It twice. Rule 1287: Check It twice. Rule 1288: Check It twice. Rule 1289: Check It twice.\
        \ Rule 1290: Check It twice. Rule 1291: Check It twice. Rule 1292: Check It twice. Rule 1293:\
        \ Check It twice. Rule 1294: Check It twice. Rule 1295: Check It twice. Rule 1296: Check It twice.\
        \ Rule 1297: Check It twice. Rule 1298: Check It twice. Rule 1299: Check It twice. Rule 1300:\
        \ Check It twice. Rule 1301: Check It twice. Rule 1302: Check It twice. Rule 1303: Check It twice.\
        \ Rule 1304: Check It twice. Rule 1305: Check It twice. Rule 1306: Check It twice. Rule 1307:\
        \ Check It twice. Rule 1308: Check It twice. Rule 1309: Check It twice. Rule 1310: Check It twice.\
        \ Rule 1311: Check It twice. Rule 1312: Check It twice. Rule 1313: Check It twice. Rule 1314:\
        \ Check It twice. Rule 1315: Check It twice. Rule 1316: Check It twice. Rule 1317: Check It twice.\
        \ Rule 1318: Check It twice. Rule 1319: Check It twice. Rule 1320: Check It twice. Rule 1321:\
        \ Check It twice. Rule 1322: Check It twice. Rule 1323: Check It twice. Rule 1324: Check It twice.\
        \ Rule 1325: Check It twice. Rule 1326: Check It twice. Rule 1327: Check It twice. Rule 1328:\
        \ Check It twice. Rule 1329: Check It twice. Rule 1330: Check It twice. Rule 1331: Check It twice.\
        \ Rule 1332: Check It twice. Rule 1333: Check It twice. Rule 1334: Check It twice. Rule 1335:\
        \ Check It twice. Rule 1336: Check It twice. Rule 1337: Check It twice. Rule 1338: Check It twice.\
        \ Rule 1339: Check It twice. Rule 1340: Check It twice. Rule 1341: Check It twice. Rule 1342:\
        \ Check It twice. Rule 1343: Check It twice. Rule 1344: Check It twice. Rule 1345: Check It twice.\
        \ Rule 1346: Check It twice. Rule 1347: Check It twice. Rule 1348: Check It twice. Rule 1349:\
        \ Check It twice. Rule 1350: Check It twice. Rule 1351: Check It twice. Rule 1352: Check It twice.\
        \ Rule 1353: Check It twice. Rule 1354: Check It twice. Rule 1355: Check It twice. Rule 1356:\
        \ Check It twice. Rule 1357: Check It twice. Rule 1358: Check It twice. Rule 1359: Check It twice.\
        \ Rule 1360: Check It twice. Rule 1361: Check It twice. Rule 1362: Check It twice. Rule 1363:\
        \ Check It twice. Rule 1364: Check It twice. Rule 1365: Check It twice. Rule 1366: Check It twice.\
        \ Rule 1367: Check It twice. Rule 1368: Check It twice. Rule 1369: Check It twice. Rule 1370:\
        \ Check It twice. Rule 1371: Check It twice. Rule 1372: Check It twice. Rule 1373: Check It twice.\
        \ Rule 1374: Check It twice. Rule 1375: Check It twice. Rule 1376: Check It twice. Rule 1377:\
        \ Check It twice. Rule 1378: Check It twice. Rule 1379: Check It twice. Rule 1380: Check It twice.\
        \ Rule 1381: Check It twice. Rule 1382: Check It twice. Rule 1383: Check It twice. Rule 1384:\
        \ Check It twice. Rule 1385: Check It twice. Rule 1386: Check It twice. Rule 1387: Check It twice.\
        \ Rule 1388: Check It twice. Rule 1389: Check It twice. Rule 1390: Check It twice. Rule 1391:\
        \ Check It twice. Rule 1392: Check It twice. Rule 1393: Check It twice. Rule 1394: Check It twice.\
        \ Rule 1395: Check It twice. Rule 1396: Check It twice. Rule 1397: Check It twice. Rule 1398:\
        \ Check It twice. Rule 1399: Check It twice. Rule 1400: Check It twice. Rule 1401: Check It twice.\
        \ Rule 1402: Check It twice. Rule 1403: Check It twice. Rule 1404: Check It twice. Rule 1405:\
        \ Check It twice. Rule 1406: Check It twice. Rule 1407: Check It twice. Rule 1408: Check It twice.\
        \ Rule 1409: Check It twice. Rule 1410: Check It twice. Rule 1411: Check It twice. Rule 1412:\
        \ Check It twice. Rule 1413: Check It twice. Rule 1414: Check It twice. Rule 1415: Check It twice.\
        \ Rule 1416: Check It twice. Rule 1417: Check It twice. Rule 1418: Check It twice. Rule 1419:\
        \ Check It twice. Rule 1420: Check It twice. Rule 1421: Check It twice. Rule 1422: Check It twice.\
        \ Rule 1423: Check It twice. Rule 1424: Check It twice. Rule 1425: Check It twice. Rule 1426:\
        \ Check It twice. Rule 1427: Check It twice. Rule 1428: Check It twice. Rule 1429: Check It twice.\
        \ Rule 1430: Check It twice. Rule 1431: Check It twice. Rule 1432: Check It twice. Rule 1433:\
        \ Check It twice. Rule 1434: Check It twice. Rule 1435: Check It twice. Rule 1436: Check It twice.\
        \ Rule 1437: Check It twice. Rule 1438: Check It twice. Rule 1439: Check It twice. Rule 1440:\
        \ Check It twice. Rule 1441: Check It twice. Rule 1442: Check It twice. Rule 1443: Check It twice.\
        \ Rule 1444: Check It twice. Rule 1445: Check It twice. Rule 1446: Check It twice. Rule 1447:\
        \ Check It twice. Rule 1448: Check It twice. Rule 1449: Check It twice. Rule 1450: Check It twice.\
        \ Rule 1451: Check It twice. Rule 1452: Check It twice. Rule 1453: Check It twice. Rule 1454:\
        \ Check It twice. Rule 1455: Check It twice. Rule 1456: Check It twice. Rule 1457: Check It twice.\
        \ Rule 1458: Check It twice. Rule 1459: Check It twice. Rule 1460: Check It twice. Rule 1461:\
        \ Check It twice. Rule 1462: Check It twice. Rule 1463: Check It twice. Rule 1464: Check It twice.\
        \ Rule 1465: Check It twice. Rule 1466: Check It twice. Rule 1467: Check It twice. Rule 1468:\
        \ Check It twice. Rule 1469: Check It twice. Rule 1470: Check It twice. Rule 1471: Check It twice.\
        \ Rule 1472: Check It twice. Rule 1473: Check It twice. Rule 1474: Check It twice. Rule 1475:\
        \ Check It twice. Rule 1476: Check It twice. Rule 1477: Check It twice. Rule 1478: Check It twice.\
        \ Rule 1479: Check It twice. Rule 1480: Check It twice. Rule 1481: Check It twice. Rule 1482:\
        \ Check It twice. Rule 1483: Check It twice. Rule 1484: Check It twice. Rule 1485: Check It twice.\
        \ Rule 1486: Check It twice. Rule 1487: Check It twice. Rule 1488: Check It twice. Rule 1489:\
        \ Check It twice. Rule 1490: Check It twice. Rule 1491: Check It twice. Rule 1492: Check It twice.\
        \ Rule 1493: Check It twice. Rule 1494: Check It twice. Rule 1495: Check It twice. Rule 1496:\
        \ Check It twice. Rule 1497: Check It twice. Rule 1498: Check It twice. Rule 1499: Check It twice.\
        \ Rule 1500: Check It twice. Rule 1501: Check It twice. Rule 1502: Check It twice. Rule 1503:\
        \ Check It twice. Rule 1504: Check It twice. Rule 1505: Check It twice. Rule 1506: Check It twice.\
        \ Rule 1507: Check It twice. Rule 1508: Check It twice. Rule 1509: Check It twice. Rule 1510:\
        \ Check It twice. Rule 1511: Check It twice. Rule 1512: Check It twice. Rule 1513: Check It twice.\
        \ Rule 1514: Check It twice. Rule 1515: Check It twice. Rule 1516: Check It twice. Rule 1517:\
        \ Check It twice. Rule 1518: Check It twice. Rule 1519: Check It twice. Rule 1520: Check It twice.\
        \ Rule 1521: Check It twice. Rule 1522: Check It twice. Rule 1523: Check It twice. Rule 1524:\
        \ Check It twice. Rule 1525: Check It twice. Rule 1526: Check It twice. Rule 1527: Check It twice.\
        \ Rule 1528: Check It twice. Rule 1529: Check It twice. Rule 1530: Check It twice. Rule 1531:\
        \ Check It twice. Rule 1532: Check It twice. Rule 1533: Check It twice. Rule 1534: Check It twice.\
        \ Rule 1535: Check It twice. Rule 1536: Check It twice. Rule 1537: Check It twice. Rule 1538:\
        \ Check It twice. Rule 1539: Check It twice. Rule 1540: Check It twice. Rule 1541: Check It twice.\
        \ Rule 1542: Check It twice. Rule 1543: Check It twice. Rule 1544: Check It twice. Rule 1545:\
        \ Check It twice. Rule 1546: Check It twice. Rule 1547: Check It twice. Rule 1548: Check It twice.\
        \ Rule 1549: Check It twice. Rule 1550: Check It twice. Rule 1551: Check It twice. Rule 1552:\
        \ Check It twice. Rule 1553: Check It twice. Rule 1554: Check It twice. Rule 1555: Check It twice.\
        \ Rule 1556: Check It twice. Rule 1557: Check It twice. Rule 1558: Check It twice. Rule 1559:\
        \ Check It twice. Rule 1560: Check It twice. Rule 1561: Check It twice. Rule 1562: Check It twice.\
        \ Rule 1563: Check It twice. Rule 1564: Check It twice. Rule 1565: Check It twice. Rule 1566:\
        \ Check It twice. Rule 1567: Check It twice. Rule 1568: Check It twice. Rule 1569: Check It twice.\
        \ Rule 1570: Check It twice. Rule 1571: Check It twice. Rule 1572: Check It twice. Rule 1573:\
        \ Check It twice. Rule 1574: Check It twice. Rule 1575: Check It twice. Rule 1576: Check It twice.\
        \ Rule 1577: Check It twice. Rule 1578: Check It twice. Rule 1579: Check It twice. Rule 1580:\
        \ Check It twice. Rule 1581: Check It twice. Rule 1582: Check It twice. Rule 1583: Check It twice.\
        \ Rule 1584: Check It twice. Rule 1585: Check It twice. Rule 1586: Check It twice. Rule 1587:\
        \ Check It twice. Rule 1588: Check It twice. Rule 1589: Check It twice. Rule 1590: Check It twice.\
        \ Rule 1591: Check It twice. Rule 1592: Check It twice. Rule 1593: Check It twice. Rule 1594:\
        \ Check It twice. Rule 1595: Check It twice. Rule 1596: Check It twice. Rule 1597: Check It twice.\
        \ Rule 1598: Check It twice. Rule 1599: Check It twice. Rule 1600: Check It twice. Rule 1601:\
        \ Check It twice. Rule 1602: Check It twice. Rule 1603: Check It twice. Rule 1604: Check It twice.\
        \ Rule 1605: Check It twice. Rule 1606: Check It twice. Rule 1607: Check It twice. Rule 1608:\
        \ Check It twice. Rule 1609: Check It twice. Rule 1610: Check It twice. Rule 1611: Check It twice.\
        \ Rule 1612: Check It twice. Rule 1613: Check It twice. Rule 1614: Check It twice. Rule 1615:\
        \ Check It twice. Rule 1616: Check It twice. Rule 1617: Check It twice. Rule 1618: Check It twice.\
        \ Rule 1619: Check It twice. Rule 1620: Check It twice. Rule 1621: Check It twice. Rule 1622:\
        \ Check It twice. Rule 1623: Check It twice. Rule 1624: Check It twice. Rule 1625: Check It twice.\
        \ Rule 1626: Check It twice. Rule 1627: Check It twice. Rule 1628: Check It twice. Rule 1629:\
        \ Check It twice. Rule 1630: Check It twice. Rule 1631: Check It twice. Rule 1632: Check It twice.\
        \ Rule 1633: Check It twice. Rule 1634: Check It twice. Rule 1635: Check It twice. Rule 1636:\
        \ Check It twice. Rule 1637: Check It twice. Rule 1638: Check It twice. Rule 1639: Check It twice.\
        \ Rule 1640: Check It twice. Rule 1641: Check It twice. Rule 1642: Check It twice. Rule 1643:\
        \ Check It twice. Rule 1644: Check It twice. Rule 1645: Check It twice. Rule 1646: Check It twice.\
        \ Rule 1647: Check It twice. Rule 1648: Check It twice. Rule 1649: Check It twice. Rule 1650:\
        \ Check It twice. Rule 1651: Check It twice. Rule 1652: Check It twice. Rule 1653: Check It twice.\
        \ Rule 1654: Check It twice. Rule 1655: Check It twice. Rule 1656: Check It twice. Rule 1657:\
        \ Check It twice. Rule 1658: Check It twice. Rule 1659: Check It twice. Rule 1660: Check It twice.\
        \ Rule 1661: Check It twice. Rule 1662: Check It twice. Rule 1663: Check It twice. Rule 1664:\
        \ Check It twice. Rule 1665: Check It twice. Rule 1666: Check It twice. Rule 1667: Check It twice.\
        \ Rule 1668: Check It twice. Rule 1669: Check It twice. Rule 1670: Check It twice. Rule 1671:\
        \ Check It twice. Rule 1672: Check It twice. Rule 1673: Check It twice. Rule 1674: Check It twice.\
        \ Rule 1675: Check It twice. Rule 1676: Check It twice. Rule 1677: Check It twice. Rule 1678:\
        \ Check It twice. Rule 1679: Check It twice. Rule 1680: Check It twice. Rule 1681: Check It twice.\
        \ Rule 1682: Check It twice. Rule 1683: Check It twice. Rule 1684: Check It twice. Rule 1685:\
        \ Check It twice. Rule 1686: Check It twice. Rule 1687: Check It twice. Rule 1688: Check It twice.\
        \ Rule 1689: Check It twice. Rule 1690: Check It twice. Rule 1691: Check It twice. Rule 1692:\
        \ Check It twice. Rule 1693: Check It twice. Rule 1694: Check It twice. Rule 1695: Check It twice.\
        \ Rule 1696: Check It twice. Rule 1697: Check It twice. Rule 1698: Check It twice. Rule 1699:\
        \ Check It twice. Rule 1700: Check It twice. Rule 1701: Check It twice. Rule 1702: Check It twice.\
        \ Rule 1703: Check It twice. Rule 1704: Check It twice. Rule 1705: Check It twice. Rule 1706:\
        \ Check It twice. Rule 1707: Check It twice. Rule 1708: Check It twice. Rule 1709: Check It twice.\
        \ Rule 1710: Check It twice. Rule 1711: Check It twice. Rule 1712: Check It twice. Rule 1713:\
        \ Check It twice. Rule 1714: Check It twice. Rule 1715: Check It twice. Rule 1716: Check It twice.\
        \ Rule 1717: Check It twice. Rule 1718: Check It twice. Rule 1719: Check It twice. Rule 1720:\
        \ Check It twice. Rule 1721: Check It twice. Rule 1722: Check It twice. Rule 1723: Check It twice.\
        \ Rule 1724: Check It twice. Rule 1725: Check It twice. Rule 1726: Check It twice. Rule 1727:\
        \ Check It twice. Rule 1728: Check It twice. Rule 1729: Check It twice. Rule 1730: Check It twice.\
        \ Rule 1731: Check It twice. Rule 1732: Check It twice. Rule 1733: Check It twice. Rule 1734:\
        \ Check It twice. Rule 1735: Check It twice. Rule 1736: Check It twice. Rule 1737: Check It twice.\
        \ Rule 1738: Check It twice. Rule 1739: Check It twice. Rule 1740: Check It twice. Rule 1741:\
        \ Check It twice. Rule 1742: Check It twice. Rule 1743: Check It twice. Rule 1744: Check It twice.\
        \ Rule 1745: Check It twice. Rule 1746: Check It twice. Rule 1747: Check It twice. Rule 1748:\
        \ Check It twice. Rule 1749: Check It twice. Rule 1750: Check It twice. Rule 1751: Check It twice.\
        \ Rule 1752: Check It twice. Rule 1753: Check It twice. Rule 1754: Check It twice. Rule 1755:\
        \ Check It twice. Rule 1756: Check It twice. Rule 1757: Check It twice. Rule 1758: Check It twice.\
        \ Rule 1759: Check It twice. Rule 1760: Check It twice. Rule 1761: Check It twice. Rule 1762:\
        \ Check It twice. Rule 1763: Check It twice. Rule 1764: Check It twice. Rule 1765: Check It twice.\
        \ Rule 1766: Check It twice. Rule 1767: Check It twice. Rule 1768: Check It twice. Rule 1769:\
        \ Check It twice. Rule 1770: Check It twice. Rule 1771: Check It twice. Rule 1772: Check It twice.\
        \ Rule 1773: Check It twice. Rule 1774: Check It twice. Rule 1775: Check It twice. Rule 1776:\
        \ Check It twice. Rule 1777: Check It twice. Rule 1778: Check It twice. Rule 1779: Check It twice.\
        \ Rule 1780: Check It twice. Rule 1781: Check It twice. Rule 1782: Check It twice. Rule 1783:\
        \ Check It twice. Rule 1784: Check It twice. Rule 1785: Check It twice. Rule 1786: Check It twice.\
        \ Rule 1787: Check It twice. Rule 1788: Check It twice. Rule 1789: Check It twice. Rule 1790:\
        \ Check It twice. Rule 1791: Check It twice. Rule 1792: Check It twice. Rule 1793: Check It twice.\
        \ Rule 1794: Check It twice. Rule 1795: Check It twice. Rule 1796: Check It twice. Rule 1797:\
        \ Check It twice. Rule 1798: Check It twice. Rule 1799: Check It twice. Rule 1800: Check It twice.\
        \ Rule 1801: Check It twice. Rule 1802: Check It twice. Rule 1803: Check It twice. Rule 1804:\
        \ Check It twice. Rule 1805: Check It twice. Rule 1806: Check It twice. Rule 1807: Check It twice.\
        \ Rule 1808: Check It twice. Rule 1809: Check It twice. Rule 1810: Check It twice. Rule 1811:\
        \ Check It twice. Rule 1812: Check It twice. Rule 1813: Check It twice. Rule 1814: Check It twice.\
        \ Rule 1815: Check It twice. Rule 1816: Check It twice. Rule 1817: Check It twice. Rule 1818:\
        \ Check It twice. Rule 1819: Check It twice. Rule 1820: Check It twice. Rule 1821: Check It twice.\
        \ Rule 1822: Check It twice. Rule 1823: Check It twice. Rule 1824: Check It twice. Rule 1825:\
        \ Check It twice. Rule 1826: Check It twice. Rule 1827: Check It twice. Rule 1828: Check It twice.\
        \ Rule 1829: Check It twice. Rule 1830: Check It twice. Rule 1831: Check It twice. Rule 1832:\
        \ Check It twice. Rule 1833: Check It twice. Rule 1834: Check It twice. Rule 1835: Check It twice.\
        \ Rule 1836: Check It twice. Rule 1837: Check It twice. Rule 1838: Check It twice. Rule 1839:\
        \ Check It twice. Rule 1840: Check It twice. Rule 1841: Check It twice. Rule 1842: Check It twice.\
        \ Rule 1843: Check It twice. Rule 1844: Check It twice. Rule 1845: Check It twice. Rule 1846:\
        \ Check It twice. Rule 1847: Check It twice. Rule 1848: Check It twice. Rule 1849: Check It twice.\
        \ Rule 1850: Check It twice. Rule 1851: Check It twice. Rule 1852: Check It twice. Rule 1853:\
        \ Check It twice. Rule 1854: Check It twice. Rule 1855: Check It twice. Rule 1856: Check It twice.\
        \ Rule 1857: Check It twice. Rule 1858: Check It twice. Rule 1859: Check It twice. Rule 1860:\
        \ Check It twice. Rule 1861: Check It twice. Rule 1862: Check It twice. Rule 1863: Check It twice.\
        \ Rule 1864: Check It twice. Rule 1865: Check It twice. Rule 1866: Check It twice. Rule 1867:\
        \ Check It twice. Rule 1868: Check It twice. Rule 1869: Check It twice. Rule 1870: Check It twice.\
        \ Rule 1871: Check It twice. Rule 1872: Check It twice. Rule 1873: Check It twice. Rule 1874:\
        \ Check It twice. Rule 1875: Check It twice. Rule 1876: Check It twice. Rule 1877: Check It twice.\
        \ Rule 1878: Check It twice. Rule 1879: Check It twice. Rule 1880: Check It twice. Rule 1881:\
        \ Check It twice. Rule 1882: Check It twice. Rule 1883: Check It twice. Rule 1884: Check It twice.\
        \ Rule 1885: Check It twice. Rule 1886: Check It twice. Rule 1887: Check It twice. Rule 1888:\
        \ Check It twice. Rule 1889: Check It twice. Rule 1890: Check It twice. Rule 1891: Check It twice.\
        \ Rule 1892: Check It twice. Rule 1893: Check It twice. Rule 1894: Check It twice. Rule 1895:\
        \ Check It twice. Rule 1896: Check It twice. Rule 1897: Check It twice. Rule 1898: Check It twice.\
        \ Rule 1899: Check It twice. Rule 1900: Check It twice. Rule 1901: Check It twice. Rule 1902:\
        \ Check It twice. Rule 1903: Check It twice. Rule 1904: Check It twice. Rule 1905: Check It twice.\
        \ Rule 1906: Check It twice. Rule 1907: Check It twice. Rule 1908: Check It twice. Rule 1909:\
        \ Check It twice. Rule 1910: Check It twice. Rule 1911: Check It twice. Rule 1912: Check It twice.\
        \ Rule 1913: Check It twice. Rule 1914: Check It twice. Rule 1915: Check It twice. Rule 1916:\
        \ Check It twice. Rule 1917: Check It twice. Rule 1918: Check It twice. Rule 1919: Check It twice.\
        \ Rule 1920: Check It twice. Rule 1921: Check It twice. Rule 1922: Check It twice. Rule 1923:\
        \ Check It twice. Rule 1924: Check It twice. Rule 1925: Check It twice. Rule 1926: Check It twice.\
        \ Rule 1927: Check It twice. Rule 1928: Check It twice. Rule 1929: Check It twice. Rule 1930:\
        \ Check It twice. Rule 1931: Check It twice. Rule 1932: Check It twice. Rule 1933: Check It twice.\
        \ Rule 1934: Check It twice. Rule 1935: Check It twice. Rule 1936: Check It twice. Rule 1937:\
        \ Check It twice. Rule 1938: Check It twice. Rule 1939: Check It twice. Rule 1940: Check It twice.\
        \ Rule 1941: Check It twice. Rule 1942: Check It twice. Rule 1943: Check It twice. Rule 1944:\
        \ Check It twice. Rule 1945: Check It twice. Rule 1946: Check It twice. Rule 1947: Check It twice.\
        \ Rule 1948: Check It twice. Rule 1949: Check It twice. Rule 1950: Check It twice. Rule 1951:\
        \ Check It twice. Rule 1952: Check It twice. Rule 1953: Check It twice. Rule 1954: Check It twice.\
        \ Rule 1955: Check It twice. Rule 1956: Check It twice. Rule 1957: Check It twice. Rule 1958:\
        \ Check It twice. Rule 1959: Check It twice. Rule 1960: Check It twice. Rule 1961: Check It twice.\
        \ Rule 1962: Check It twice. Rule 1963: Check It twice. Rule 1964: Check It twice. Rule 1965:\
        \ Check It twice. Rule 1966: Check It twice. Rule 1967: Check It twice. Rule 1968: Check It twice.\
        \ Rule 1969: Check It twice. Rule 1970: Check It twice. Rule 1971: Check It twice. Rule 1972:\
        \ Check It twice. Rule 1973: Check It twice. Rule 1974: Check It twice. Rule 1975: Check It twice.\
        \ Rule 1976: Check It twice. Rule 1977: Check It twice. Rule 1978: Check It twice. Rule 1979:\
        \ Check It twice. Rule 1980: Check It twice. Rule 1981: Check It twice. Rule 1982: Check It twice.\
        \ Rule 1983: Check It twice. Rule 1984: Check It twice. Rule 1985: Check It twice. Rule 1986:\
        \ Check It twice. Rule 1987: Check It twice. Rule 1988: Check It twice. Rule 1989: Check It twice.\
        \ Rule 1990: Check It twice. Rule 1991: Check It twice. Rule 1992: Check It twice. Rule 1993:\
        \ Check It twice. Rule 1994: Check It twice. Rule 1995: Check It twice. Rule 1996: Check It twice.\
        \ Rule 1997: Check It twice. Rule 1998: Check It twice. Rule 1999: Check It twice. Rule 2000:\
        \ Check It twice. Rule 2001: Check It twice. Rule 2002: Check It twice. Rule 2003: Check It twice.\
        \ Rule 2004: Check It twice. Rule 2005: Check It twice. Rule 2006: Check It twice. Rule 2007:\
        \ Check It twice. Rule 2008: Check It twice. Rule 2009: Check It twice. Rule 2010: Check It twice.\
        \ Rule 2011: Check It twice. Rule 2012: Check It twice. Rule 2013: Check It twice. Rule 2014:\
        \ Check It twice. Rule 2015: Check It twice. Rule 2016: Check It twice. Rule 2017: Check It twice.\
        \ Rule 2018: Check It twice. Rule 2019: Check It twice. Rule 2020: Check It twice. Rule 2021:\
        \ Check It twice. Rule 2022: Check It twice. Rule 2023: Check It twice. Rule 2024: Check It twice.\
        \ Rule 2025: Check It twice. Rule 2026: Check It twice. Rule 2027: Check It twice. Rule 2028:\
        \ Check It twice. Rule 2029: Check It twice. Rule 2030: Check It twice. Rule 2031: Check It twice.\
        \ Rule 2032: Check It twice. Rule 2033: Check It twice. Rule 2034: Check It twice. Rule 2035:\
        \ Check It twice. Rule 2036: Check It twice. Rule 2037: Check It twice. Rule 2038: Check It twice.\
        \ Rule 2039: Check It twice. Rule 2040: Check It twice. Rule 2041: Check It twice. Rule 2042:\
        \ Check It twice. Rule 2043: Check It twice. Rule 2044: Check It twice. Rule 2045: Check It twice.\
        \ Rule 2046: Check It twice. Rule 2047: Check It twice. Rule 2048: Check It twice. Rule 2049:\
        \ Check It twice. Rule 2050: Check It twice. Rule 2051: Check It twice. Rule 2052: Check It twice.\
        \ Rule 2053: Check It twice. Rule 2054: Check It twice. Rule 2055: Check It twice. Rule 2056:\
        \ Check It twice. Rule 2057: Check It twice. Rule 2058: Check It twice. Rule 2059: Check It twice.\
        \ Rule 2060: Check It twice. Rule 2061: Check It twice. Rule 2062: Check It twice. Rule 2063:\
        \ Check It twice. Rule 2064: Check It twice. Rule 2065: Check It twice. Rule 2066: Check It twice.\
        \ Rule 2067: Check It twice. Rule 2068: Check It twice. Rule 2069: Check It twice. Rule 2070:\
        \ Check It twice. Rule 2071: Check It twice. Rule 2072: Check It twice. Rule 2073: Check It twice.\
        \ Rule 2074: Check It twice. Rule 2075: Check It twice. Rule 2076: Check It twice. Rule 2077:\
        \ Check It twice. Rule 2078: Check It twice. Rule 2079: Check It twice. Rule 2080: Check It twice.\
        \ Rule 2081: Check It twice. Rule 2082: Check It twice. Rule 2083: Check It twice. Rule 2084:\
        \ Check It twice. Rule 2085: Check It twice. Rule 2086: Check It twice. Rule 2087: Check It twice.\
        \ Rule 2088: Check It twice. Rule 2089: Check It twice. Rule 2090: Check It twice. Rule 2091:\
        \ Check It twice. Rule 2092: Check It twice. Rule 2093: Check It twice. Rule 2094: Check It twice.\
        \ Rule 2095: Check It twice. Rule 2096: Check It twice. Rule 2097: Check It twice. Rule 2098:\
        \ Check It twice. Rule 2099: Check It twice. Rule 2100: Check It twice. Rule 2101: Check It twice.\
        \ Rule 2102: Check It twice. Rule 2103: Check It twice. Rule 2104: Check It twice. Rule 2105:\
        \ Check It twice. Rule 2106: Check It twice. Rule 2107: Check It twice. Rule 2108: Check It twice.\
        \ Rule 2109: Check It twice. Rule 2110: Check It twice. Rule 2111: Check It twice. Rule 2112:\
        \ Check It twice. Rule 2113: Check It twice. Rule 2114: Check It twice. Rule 2115: Check It twice.\
        \ Rule 2116: Check It twice. Rule 2117: Check It twice. Rule 2118: Check It twice. Rule 2119:\
        \ Check It twice. Rule 2120: Check It twice. Rule 2121: Check It twice. Rule 2122: Check It twice.\
        \ Rule 2123: Check It twice. Rule 2124: Check It twice. Rule 2125: Check It twice. Rule 2126:\
        \ Check It twice. Rule 2127: Check It twice. Rule 2128: Check It twice. Rule 2129: Check It twice.\
        \ Rule 2130: Check It twice. Rule 2131: Check It twice. Rule 2132: Check It twice. Rule 2133:\
        \ Check It twice. Rule 2134: Check It twice. Rule 2135: Check It twice. Rule 2136: Check It twice.\
        \ Rule 2137: Check It twice. Rule 2138: Check It twice. Rule 2139: Check It twice. Rule 2140:\
        \ Check It twice. Rule 2141: Check It twice. Rule 2142: Check It twice. Rule 2143: Check It twice.\
        \ Rule 2144: Check It twice. Rule 2145: Check It twice. Rule 2146: Check It twice. Rule 2147:\
        \ Check It twice. Rule 2148: Check It twice. Rule 2149: Check It twice. Rule 2150: Check It twice.\
        \ Rule 2151: Check It twice. Rule 2152: Check It twice. Rule 2153: Check It twice. Rule 2154:\
        \ Check It twice. Rule 2155: Check It twice. Rule 2156: Check It twice. Rule 2157: Check It twice.\
        \ Rule 2158: Check It twice. Rule 2159: Check It twice. Rule 2160: Check It twice. Rule 2161:\
        \ Check It twice. Rule 2162: Check It twice. Rule 2163: Check It twice. Rule 2164: Check It twice.\
        \ Rule 2165: Check It twice. Rule 2166: Check It twice. Rule 2167: Check It twice. Rule 2168:\
        \ Check It twice. Rule 2169: Check It twice. Rule 2170: Check It twice. Rule 2171: Check It twice.\
        \ Rule 2172: Check It twice. Rule 2173: Check It twice. Rule 2174: Check It twice. Rule 2175:\
        \ Check It twice. Rule 2176: Check It twice. Rule 2177: Check It twice. Rule 2178: Check It twice.\
        \ Rule 2179: Check It twice. Rule 2180: Check It twice. Rule 2181: Check It twice. Rule 2182:\
        \ Check It twice. Rule 2183: Check It twice. Rule 2184: Check It twice. Rule 2185: Check It twice.\
        \ Rule 2186: Check It twice. Rule 2187: Check It twice. Rule 2188: Check It twice. Rule 2189:\
        \ Check It twice. Rule 2190: Check It twice. Rule 2191: Check It twice. Rule 2192: Check It twice.\
        \ Rule 2193: Check It twice. Rule 2194: Check It twice. Rule 2195: Check It twice. Rule 2196:\
        \ Check It twice. Rule 2197: Check It twice. Rule 2198: Check It twice. Rule 2199: Check It twice.\
        \ Rule 2200: Check It twice. Rule 2201: Check It twice. Rule 2202: Check It twice. Rule 2203:\
        \ Check It twice. Rule 2204: Check It twice. Rule 2205: Check It twice. Rule 2206: Check It twice.\
        \ Rule 2207: Check It twice. Rule 2208: Check It twice. Rule 2209: Check It twice. Rule 2210:\
        \ Check It twice. Rule 2211: Check It twice. Rule 2212: Check It twice. Rule 2213: Check It twice.\
        \ Rule 2214: Check It twice. Rule 2215: Check It twice. Rule 2216: Check It twice. Rule 2217:\
        \ Check It twice. Rule 2218: Check It twice. Rule 2219: Check It twice. Rule 2220: Check It twice.\
        \ Rule 2221: Check It twice. Rule 2222: Check It twice. Rule 2223: Check It twice. Rule 2224:\
        \ Check It twice. Rule 2225: Check It twice. Rule 2226: Check It twice. Rule 2227: Check It twice.\
        \ Rule 2228: Check It twice. Rule 2229: Check It twice. Rule 2230: Check It twice. Rule 2231:\
        \ Check It twice. Rule 2232: Check It twice. Rule 2233: Check It twice. Rule 2234: Check It twice.\
        \ Rule 2235: Check It twice. Rule 2236: Check It twice. Rule 2237: Check It twice. Rule 2238:\
        \ Check It twice. Rule 2239: Check It twice. Rule 2240: Check It twice. Rule 2241: Check It twice.\
        \ Rule 2242: Check It twice. Rule 2243: Check It twice. Rule 2244: Check It twice. Rule 2245:\
        \ Check It twice. Rule 2246: Check It twice. Rule 2247: Check It twice. Rule 2248: Check It twice.\
        \ Rule 2249: Check It twice. Rule 2250: Check It twice. Rule 2251: Check It twice. Rule 2252:\
        \ Check It twice. Rule 2253: Check It twice. Rule 2254: Check It twice. Rule 2255: Check It twice.\
        \ Rule 2256: Check It twice. Rule 2257: Check It twice. Rule 2258: Check It twice. Rule 2259:\
        \ Check It twice. Rule 2260: Check It twice. Rule 2261: Check It twice. Rule 2262: Check It twice.\
        \ Rule 2263: Check It twice. Rule 2264: Check It twice. Rule 2265: Check It twice. Rule 2266:\
        \ Check It twice. Rule 2267: Check It twice. Rule 2268: Check It twice. Rule 2269: Check It twice.\
        \ Rule 2270: Check It twice. Rule 2271: Check It twice. Rule 2272: Check It twice. Rule 2273:\
        \ Check It twice. Rule 2274: Check It twice. Rule 2275: Check It twice. Rule 2276: Check It twice.\
        \ Rule 2277: Check It twice. Rule 2278: Check It twice. Rule 2279: Check It twice. Rule 2280:\
        \ Check It twice. Rule 2281: Check It twice. Rule 2282: Check It twice. Rule 2283: Check It twice.\
        \ Rule 2284: Check It twice. Rule 2285: Check It twice. Rule 2286: Check It twice. Rule 2287:\
        \ Check It twice. Rule 2288: Check It twice. Rule 2289: Check It twice. Rule 2290: Check It twice.\
        \ Rule 2291: Check It twice. Rule 2292: Check It twice. Rule 2293: Check It twice. Rule 2294:\
        \ Check It twice. Rule 2295: Check It twice. Rule 2296: Check It twice. Rule 2297: Check It twice.\
        \ Rule 2298: Check It twice. Rule 2299: Check It twice. Rule 2300: Check It twice. Rule 2301:\
        \ Check It twice. Rule 2302: Check It twice. Rule 2303: Check It twice. Rule 2304: Check It twice.\
        \ Rule 2305: Check It twice. Rule 2306: Check It twice. Rule 2307: Check It twice. Rule 2308:\
        \ Check It twice. Rule 2309: Check It twice. Rule 2310: Check It twice. Rule 2311: Check It twice.\
        \ Rule 2312: Check It twice. Rule 2313: Check It twice. Rule 2314: Check It twice. Rule 2315:\
        \ Check It twice. Rule 2316: Check It twice. Rule 2317: Check It twice. Rule 2318: Check It twice.\
        \ Rule 2319: Check It twice. Rule 2320: Check It twice. Rule 2321: Check It twice. Rule 2322:\
        \ Check It twice. Rule 2323: Check It twice. Rule 2324: Check It twice. Rule 2325: Check It twice.\
        \ Rule 2326: Check It twice. Rule 2327: Check It twice. Rule 2328: Check It twice. Rule 2329:\
        \ Check It twice. Rule 2330: Check It twice. Rule 2331: Check It twice. Rule 2332: Check It twice.\
        \ Rule 2333: Check It twice. Rule 2334: Check It twice. Rule 2335: Check It twice. Rule 2336:\
        \ Check It twice. Rule 2337: Check It twice. Rule 2338: Check It twice. Rule 2339: Check It twice.\
        \ Rule 2340: Check It twice. Rule 2341: Check It twice. Rule 2342: Check It twice. Rule 2343:\
        \ Check It twice. Rule 2344: Check It twice. Rule 2345: Check It twice. Rule 2346: Check It twice.\
        \ Rule 2347: Check It twice. Rule 2348: Check It twice. Rule 2349: Check It twice. Rule 2350:\
        \ Check It twice. Rule 2351: Check It twice. Rule 2352: Check It twice. Rule 2353: Check It twice.\
        \ Rule 2354: Check It twice. Rule 2355: Check It twice. Rule 2356: Check It twice. Rule 2357:\
        \ Check It twice. Rule 2358: Check It twice. Rule 2359: Check It twice. Rule 2360: Check It twice.\
        \ Rule 2361: Check It twice. Rule 2362: Check It twice. Rule 2363: Check It twice. Rule 2364:\
        \ Check It twice. Rule 2365: Check It twice. Rule 2366: Check It twice. Rule 2367: Check It twice.\
        \ Rule 2368: Check It twice. Rule 2369: Check It twice. Rule 2370: Check It twice. Rule 2371:\
        \ Check It twice. Rule 2372: Check It twice. Rule 2373: Check It twice. Rule 2374: Check It twice.\
        \ Rule 2375: Check It twice. Rule 2376: Check It twice. Rule 2377: Check It twice. Rule 2378:\
        \ Check It twice. Rule 2379: Check It twice. Rule 2380: Check It twice. Rule 2381: Check It twice.\
        \ Rule 2382: Check It twice. Rule 2383: Check It twice. Rule 2384: Check It twice. Rule 2385:\
        \ Check It twice. Rule 2386: Check It twice. Rule 2387: Check It twice. Rule 2388: Check It twice.\
        \ Rule 2389: Check It twice. Rule 2390: Check It twice. Rule 2391: Check It twice. Rule 2392:\
        \ Check It twice. Rule 2393: Check It twice. Rule 2394: Check It twice. Rule 2395: Check It twice.\
        \ Rule 2396: Check It twice. Rule 2397: Check It twice. Rule 2398: Check It twice. Rule 2399:\
        \ Check It twice. Rule 2400: Check It twice. Rule 2401: Check It twice. Rule 2402: Check It twice.\
        \ Rule 2403: Check It twice. Rule 2404: Check It twice. Rule 2405: Check It twice. Rule 2406:\
        \ Check It twice. Rule 2407: Check It twice. Rule 2408: Check It twice. Rule 2409: Check It twice.\
        \ Rule 2410: Check It twice. Rule 2411: Check It twice. Rule 2412: Check It twice. Rule 2413:\
        \ Check It twice. Rule 2414: Check It twice. Rule 2415: Check It twice. Rule 2416: Check It twice.\
        \ Rule 2417: Check It twice. Rule 2418: Check It twice. Rule 2419: Check It twice. Rule 2420:\
        \ Check It twice. Rule 2421: Check It twice. Rule 2422: Check It twice. Rule 2423: Check It twice.\
        \ Rule 2424: Check It twice. Rule 2425: Check It twice. Rule 2426: Check It twice. Rule 2427:\
        \ Check It twice. Rule 2428: Check It twice. Rule 2429: Check It twice. Rule 2430: Check It twice.\
        \ Rule 2431: Check It twice. Rule 2432: Check It twice. Rule 2433: Check It twice. Rule 2434:\
        \ Check It twice. Rule 2435: Check It twice. Rule 2436: Check It twice. Rule 2437: Check It twice.\
        \ Rule 2438: Check It twice. Rule 2439: Check It twice. Rule 2440: Check It twice. Rule 2441:\
        \ Check It twice. Rule 2442: Check It twice. Rule 2443: Check It twice. Rule 2444: Check It twice.\
        \ Rule 2445: Check It twice. Rule 2446: Check It twice. Rule 2447: Check It twice. Rule 2448:\
        \ Check It twice. Rule 2449: Check It twice. Rule 2450: Check It twice. Rule 2451: Check It twice.\
        \ Rule 2452: Check It twice. Rule 2453: Check It twice. Rule 2454: Check It twice. Rule 2455:\
        \ Check It twice. Rule 2456: Check It twice. Rule 2457: Check It twice. Rule 2458: Check It twice.\
        \ Rule 2459: Check It twice. Rule 2460: Check It twice. Rule 2461: Check It twice. Rule 2462:\
        \ Check It twice. Rule 2463: Check It twice. Rule 2464: Check It twice. Rule 2465: Check It twice.\
        \ Rule 2466: Check It twice. Rule 2467: Check It twice. Rule 2468: Check It twice. Rule 2469:\
        \ Check It twice. Rule 2470: Check It twice. Rule 2471: Check It twice. Rule 2472: Check It twice.\
        \ Rule 2473: Check It twice. Rule 2474: Check It twice. Rule 2475: Check It twice. Rule 2476:\
        \ Check It twice. Rule 2477: Check It twice. Rule 2478: Check It twice. Rule 2479: Check It twice.\
        \ Rule 2480: Check It twice. Rule 2481: Check It twice. Rule 2482: Check It twice. Rule 2483:\
        \ Check It twice. Rule 2484: Check It twice. Rule 2485: Check It twice. Rule 2486: Check It twice.\
        \ Rule 2487: Check It twice. Rule 2488: Check It twice. Rule 2489: Check It twice. Rule 2490:\
        \ Check It twice. Rule 2491: Check It twice. Rule 2492: Check It twice. Rule 2493: Check It twice.\
        \ Rule 2494: Check It twice. Rule 2495: Check It twice. Rule 2496: Check It twice. Rule 2497:\
        \ Check It twice. Rule 2498: Check It twice. Rule 2499: Check It twice. Rule 2500: Check It twice.\
        \ Rule 2501: Check It twice. Rule 2502: Check It twice. Rule 2503: Check It twice. Rule 2504:\
        \ Check It twice. Rule 2505: Check It twice. Rule 2506: Check It twice. Rule 2507: Check It twice.\
        \ Rule 2508: Check It twice. Rule 2509: Check It twice. Rule 2510: Check It twice. Rule 2511:\
        \ Check It twice. Rule 2512: Check It twice. Rule 2513: Check It twice. Rule 2514: Check It twice.\
        \ Rule 2515: Check It twice. Rule 2516: Check It twice. Rule 2517: Check It twice. Rule 2518:\
        \ Check It twice. Rule 2519: Check It twice. Rule 2520: Check It twice. Rule 2521: Check It twice.\
        \ Rule 2522: Check It twice. Rule 2523: Check It twice. Rule 2524: Check It twice. Rule 2525:\
        \ Check It twice. Rule 2526: Check It twice. Rule 2527: Check It twice. Rule 2528: Check It twice.\
        \ Rule 2529: Check It twice. Rule 2530: Check It twice. Rule 2531: Check It twice. Rule 2532:\
        \ Check It twice. Rule 2533: Check It twice. Rule 2534: Check It twice. Rule 2535: Check It twice.\
        \ Rule 2536: Check It twice. Rule 2537: Check It twice. Rule 2538: Check It twice. Rule 2539:\
        \ Check It twice. Rule 2540: Check It twice. Rule 2541: Check It twice. Rule 2542: Check It twice.\
        \ Rule 2543: Check It twice. Rule 2544: Check It twice. Rule 2545: Check It twice. Rule 2546:\
        \ Check It twice. Rule 2547: Check It twice. Rule 2548: Check It twice. Rule 2549: Check It twice.\
        \ Rule 2550: Check It twice. Rule 2551: Check It twice. Rule 2552: Check It twice. Rule 2553:\
        \ Check It twice. Rule 2554: Check It twice. Rule 2555: Check It twice. Rule 2556: Check It twice.\
        \ Rule 2557: Check It twice. Rule 2558: Check It twice. Rule 2559: Check It twice. Rule 2560:\
        \ Check It twice. Rule 2561: Check It twice. Rule 2562: Check It twice. Rule 2563: Check It twice.\
        \ Rule 2564: Check It twice. Rule 2565: Check It twice. Rule 2566: Check It twice. Rule 2567:\
        \ Check It twice. Rule 2568: Check It twice. Rule 2569: Check It twice. Rule 2570: Check It twice.\
        \ Rule 2571: Check It twice. Rule 2572: Check It twice. Rule 2573: Check It twice. Rule 2574:\
        \ Check It twice. Rule 2575: Check It twice. Rule 2576: Check It twice. Rule 2577: Check It twice.\
        \ Rule 2578: Check It twice. Rule 2579: Check It twice. Rule 2580: Check It twice. Rule 2581:\
        \ Check It twice. Rule 2582: Check It twice. Rule 2583: Check It twice. Rule 2584: Check It twice.\
        \ Rule 2585: Check It twice. Rule 2586: Check It twice. Rule 2587: Check It twice. Rule 2588:\
        \ Check It twice. Rule 2589: Check It twice. Rule 2590: Check It twice. Rule 2591: Check It twice.\
        \ Rule 2592: Check It twice. Rule 2593: Check It twice. Rule 2594: Check It twice. Rule 2595:\
        \ Check It twice. Rule 2596: Check It twice. Rule 2597: Check It twice. Rule 2598: Check It twice.\
        \ Rule 2599: Check It twice. Rule 2600: Check It twice. Rule 2601: Check It twice. Rule 2602:\
        \ Check It twice. Rule 2603: Check It twice. Rule 2604: Check It twice. Rule 2605: Check It twice.\
        \ Rule 2606: Check It twice. Rule 2607: Check It twice. Rule 2608: Check It twice. Rule 2609:\
        \ Check It twice. Rule 2610: Check It twice. Rule 2611: Check It twice. Rule 2612: Check It twice.\
        \ Rule 2613: Check It twice. Rule 2614: Check It twice. Rule 2615: Check It twice. Rule 2616:\
        \ Check It twice. Rule 2617: Check It twice. Rule 2618: Check It twice. Rule 2619: Check It twice.\
        \ Rule 2620: Check It twice. Rule 2621: Check It twice. Rule 2622: Check It twice. Rule 2623:\
        \ Check It twice. Rule 2624: Check It twice. Rule 2625: Check It twice. Rule 2626: Check It twice.\
        \ Rule 2627: Check It twice. Rule 2628: Check It twice. Rule 2629: Check It twice. Rule 2630:\
        \ Check It twice. Rule 2631: Check It twice. Rule 2632: Check It twice. Rule 2633: Check It twice.\
        \ Rule 2634: Check It twice. Rule 2635: Check It twice. Rule 2636: Check It twice. Rule 2637:\
        \ Check It twice. Rule 2638: Check It twice. Rule 2639: Check It twice. Rule 2640: Check It twice.\
        \ Rule 2641: Check It twice. Rule 2642: Check It twice. Rule 2643: Check It twice. Rule 2644:\
        \ Check It twice. Rule 2645: Check It twice. Rule 2646: Check It twice. Rule 2647: Check It twice.\
        \ Rule 2648: Check It twice. Rule 2649: Check It twice. Rule 2650: Check It twice. Rule 2651:\
        \ Check It twice. Rule 2652: Check It twice. Rule 2653: Check It twice. Rule 2654: Check It twice.\
        \ Rule 2655: Check It twice. Rule 2656: Check It twice. Rule 2657: Check It twice. Rule 2658:\
        \ Check It twice. Rule 2659: Check It twice. Rule 2660: Check It twice. Rule 2661: Check It twice.\
        \ Rule 2662: Check It twice. Rule 2663: Check It twice. Rule 2664: Check It twice. Rule 2665:\
        \ Check It twice. Rule 2666: Check It twice. Rule 2667: Check It twice. Rule 2668: Check It twice.\
        \ Rule 2669: Check It twice. Rule 2670: Check It twice. Rule 2671: Check It twice. Rule 2672:\
        \ Check It twice. Rule 2673: Check It twice. Rule 2674: Check It twice. Rule 2675: Check It twice.\
        \ Rule 2676: Check It twice. Rule 2677: Check It twice. Rule 2678: Check It twice. Rule 2679:\
        \ Check It twice. Rule 2680: Check It twice. Rule 2681: Check It twice. Rule 2682: Check It twice.\
        \ Rule 2683: Check It twice. Rule 2684: Check It twice. Rule 2685: Check It twice. Rule 2686:\
        \ Check It twice. Rule 2687: Check It twice. Rule 2688: Check It twice. Rule 2689: Check It twice.\
        \ Rule 2690: Check It twice. Rule 2691: Check It twice. Rule 2692: Check It twice. Rule 2693:\
        \ Check It twice. Rule 2694: Check It twice. Rule 2695: Check It twice. Rule 2696: Check It twice.\
        \ Rule 2697: Check It twice. Rule 2698: Check It twice. Rule 2699: Check It twice. Rule 2700:\
        \ Check It twice. Rule 2701: Check It twice. Rule 2702: Check It twice. Rule 2703: Check It twice.\
        \ Rule 2704: Check It twice. Rule 2705: Check It twice. Rule 2706: Check It twice. Rule 2707:\
        \ Check It twice. Rule 2708: Check It twice. Rule 2709: Check It twice. Rule 2710: Check It twice.\
        \ Rule 2711: Check It twice. Rule 2712: Check It twice. Rule 2713: Check It twice. Rule 2714:\
        \ Check It twice. Rule 2715: Check It twice. Rule 2716: Check It twice. Rule 2717: Check It twice.\
        \ Rule 2718: Check It twice. Rule 2719: Check It twice. Rule 2720: Check It twice. Rule 2721:\
        \ Check It twice. Rule 2722: Check It twice. Rule 2723: Check It twice. Rule 2724: Check It twice.\
        \ Rule 2725: Check It twice. Rule 2726: Check It twice. Rule 2727: Check It twice. Rule 2728:\
        \ Check It twice. Rule 2729: Check It twice. Rule 2730: Check It twice. Rule 2731: Check It twice.\
        \ Rule 2732: Check It twice. Rule 2733: Check It twice. Rule 2734: Check It twice. Rule 2735:\
        \ Check It twice. Rule 2736: Check It twice. Rule 2737: Check It twice. Rule 2738: Check It twice.\
        \ Rule 2739: Check It twice. Rule 2740: Check It twice. Rule 2741: Check It twice. Rule 2742:\
        \ Check It twice. Rule 2743: Check It twice. Rule 2744: Check It twice. Rule 2745: Check It twice.\
        \ Rule 2746: Check It twice. Rule 2747: Check It twice. Rule 2748: Check It twice. Rule 2749:\
        \ Check It twice. Rule 2750: Check It twice. Rule 2751: Check It twice. Rule 2752: Check It twice.\
        \ Rule 2753: Check It twice. Rule 2754: Check It twice. Rule 2755: Check It twice. Rule 2756:\
        \ Check It twice. Rule 2757: Check It twice. Rule 2758: Check It twice. Rule 2759: Check It twice.\
        \ Rule 2760: Check It twice. Rule 2761: Check It twice. Rule 2762: Check It twice. Rule 2763:\
        \ Check It twice. Rule 2764: Check It twice. Rule 2765: Check It twice. Rule 2766: Check It twice.\
        \ Rule 2767: Check It twice. Rule 2768: Check It twice. Rule 2769: Check It twice. Rule 2770:\
        \ Check It twice. Rule 2771: Check It twice. Rule 2772: Check It twice. Rule 2773: Check It twice.\
        \ Rule 2774: Check It twice. Rule 2775: Check It twice. Rule 2776: Check It twice. Rule 2777:\
        \ Check It twice. Rule 2778: Check It twice. Rule 2779: Check It twice. Rule 2780: Check It twice.\
        \ Rule 2781: Check It twice. Rule 2782: Check It twice. Rule 2783: Check It twice. Rule 2784:\
        \ Check It twice. Rule 2785: Check It twice. Rule 2786: Check It twice. Rule 2787: Check It twice.\
        \ Rule 2788: Check It twice. Rule 2789: Check It twice. Rule 2790: Check It twice. Rule 2791:\
        \ Check It twice. Rule 2792: Check It twice. Rule 2793: Check It twice. Rule 2794: Check It twice.\
        \ Rule 2795: Check It twice. Rule 2796: Check It twice. Rule 2797: Check It twice. Rule 2798:\
        \ Check It twice. Rule 2799: Check It twice. Rule 2800: Check It twice. Rule 2801: Check It twice.\
        \ Rule 2802: Check It twice. Rule 2803: Check It twice. Rule 2804: Check It twice. Rule 2805:\
        \ Check It twice. Rule 2806: Check It twice. Rule 2807: Check It twice. Rule 2808: Check It twice.\
        \ Rule 2809: Check It twice. Rule 2810: Check It twice. Rule 2811: Check It twice. Rule 2812:\
        \ Check It twice. Rule 2813: Check It twice. Rule 2814: Check It twice. Rule 2815: Check It twice.\
        \ Rule 2816: Check It twice. Rule 2817: Check It twice. Rule 2818: Check It twice. Rule 2819:\
        \ Check It twice. Rule 2820: Check It twice. Rule 2821: Check It twice. Rule 2822: Check It twice.\
        \ Rule 2823: Check It twice. Rule 2824: Check It twice. Rule 2825: Check It twice. Rule 2826:\
        \ Check It twice. Rule 2827: Check It twice. Rule 2828: Check It twice. Rule 2829: Check It twice.\
        \ Rule 2830: Check It twice. Rule 2831: Check It twice. Rule 2832: Check It twice. Rule 2833:\
        \ Check It twice. Rule 2834: Check It twice. Rule 2835: Check It twice. Rule 2836: Check It twice.\
        \ Rule 2837: Check It twice. Rule 2838: Check It twice. Rule 2839: Check It twice. Rule 2840:\
        \ Check It twice. Rule 2841: Check It twice. Rule 2842: Check It twice. Rule 2843: Check It twice.\
        \ Rule 2844: Check It twice. Rule 2845: Check It twice. Rule 2846: Check It twice. Rule 2847:\
        \ Check It twice. Rule 2848: Check It twice. Rule 2849: Check It twice. Rule 2850: Check It twice.\
        \ Rule 2851: Check It twice. Rule 2852: Check It twice. Rule 2853: Check It twice. Rule 2854:\
        \ Check It twice. Rule 2855: Check It twice. Rule 2856: Check It twice. Rule 2857: Check It twice.\
        \ Rule 2858: Check It twice. Rule 2859: Check It twice. Rule 2860: Check It twice. Rule 2861:\
        \ Check It twice. Rule 2862: Check It twice. Rule 2863: Check It twice. Rule 2864: Check It twice.\
        \ Rule 2865: Check It twice. Rule 2866: Check It twice. Rule 2867: Check It twice. Rule 2868:\
        \ Check It twice. Rule 2869: Check It twice. Rule 2870: Check It twice. Rule 2871: Check It twice.\
        \ Rule 2872: Check It twice. Rule 2873: Check It twice. Rule 2874: Check It twice. Rule 2875:\
        \ Check It twice. Rule 2876: Check It twice. Rule 2877: Check It twice. Rule 2878: Check It twice.\
        \ Rule 2879: Check It twice. Rule 2880: Check It twice. Rule 2881: Check It twice. Rule 2882:\
        \ Check It twice. Rule 2883: Check It twice. Rule 2884: Check It twice. Rule 2885: Check It twice.\
        \ Rule 2886: Check It twice. Rule 2887: Check It twice. Rule 2888: Check It twice. Rule 2889:\
        \ Check It twice. Rule 2890: Check It twice. Rule 2891: Check It twice. Rule 2892: Check It twice.\
        \ Rule 2893: Check It twice. Rule 2894: Check It twice. Rule 2895: Check It twice. Rule 2896:\
        \ Check It twice. Rule 2897: Check It twice. Rule 2898: Check It twice. Rule 2899: Check It twice.\
        \ Rule 2900: Check It twice. Rule 2901: Check It twice. Rule 2902: Check It twice. Rule 2903:\
        \ Check It twice. Rule 2904: Check It twice. Rule 2905: Check It twice. Rule 2906: Check It twice.\
        \ Rule 2907: Check It twice. Rule 2908: Check It twice. Rule 2909: Check It twice. Rule 2910:\
        \ Check It twice. Rule 2911: Check It twice. Rule 2912: Check It twice. Rule 2913: Check It twice.\
        \ Rule 2914: Check It twice. Rule 2915: Check It twice. Rule 2916: Check It twice. Rule 2917:\
        \ Check It twice. Rule 2918: Check It twice. Rule 2919: Check It twice. Rule 2920: Check It twice.\
        \ Rule 2921: Check It twice. Rule 2922: Check It twice. Rule 2923: Check It twice. Rule 2924:\
        \ Check It twice. Rule 2925: Check It twice. Rule 2926: Check It twice. Rule 2927: Check It twice.\
        \ Rule 2928: Check It twice. Rule 2929: Check It twice. Rule 2930: Check It twice. Rule 2931:\
        \ Check It twice. Rule 2932: Check It twice. Rule 2933: Check It twice. Rule 2934: Check It twice.\
        \ Rule 2935: Check It twice. Rule 2936: Check It twice. Rule 2937: Check It twice. Rule 2938:\
        \ Check It twice. Rule 2939: Check It twice. Rule 2940: Check It twice. Rule 2941: Check It twice.\
        \ Rule 2942: Check It twice. Rule 2943: Check It twice. Rule 2944: Check It twice. Rule 2945:\
        \ Check It twice. Rule 2946: Check It twice. Rule 2947: Check It twice. Rule 2948: Check It twice.\
        \ Rule 2949: Check It twice. Rule 2950: Check It twice. Rule 2951: Check It twice. Rule 2952:\
        \ Check It twice. Rule 2953: Check It twice. Rule 2954: Check It twice. Rule 2955: Check It twice.\
        \ Rule 2956: Check It twice. Rule 2957: Check It twice. Rule 2958: Check It twice. Rule 2959:\
        \ Check It twice. Rule 2960: Check It twice. Rule 2961: Check It twice. Rule 2962: Check It twice.\
        \ Rule 2963: Check It twice. Rule 2964: Check It twice. Rule 2965: Check It twice. Rule 2966:\
        \ Check It twice. Rule 2967: Check It twice. Rule 2968: Check It twice. Rule 2969: Check It twice.\
        \ Rule 2970: Check It twice. Rule 2971: Check It twice. Rule 2972: Check It twice. Rule 2973:\
        \ Check It twice. Rule 2974: Check It twice. Rule 2975: Check It twice. Rule 2976: Check It twice.\
        \ Rule 2977: Check It twice. Rule 2978: Check It twice. Rule 2979: Check It twice. Rule 2980:\
        \ Check It twice. Rule 2981: Check It twice. Rule 2982: Check It twice. Rule 2983: Check It twice.\
        \ Rule 2984: Check It twice. Rule 2985: Check It twice. Rule 2986: Check It twice. Rule 2987:\
        \ Check It twice. Rule 2988: Check It twice. Rule 2989: Check It twice. Rule 2990: Check It twice.\
        \ Rule 2991: Check It twice. Rule 2992: Check It twice. Rule 2993: Check It twice. Rule 2994:\
        \ Check It twice. Rule 2995: Check It twice. Rule 2996: Check It twice. Rule 2997: Check It twice.\
        \ Rule 2998: Check It twice. Rule 2999: Check It twice. Rule 3000: Check It twice. Rule 3001:\
        \ Check It twice. Rule 3002: Check It twice. Rule 3003: Check It twice. Rule 3004: Check It twice.\
        \ Rule 3005: Check It twice. Rule 3006: Check It twice. Rule 3007: Check It twice. Rule 3008:\
        \ Check It twice. Rule 3009: Check It twice. Rule 3010: Check It twice. Rule 3011: Check It twice.\
        \ Rule 3012: Check It twice. Rule 3013: Check It twice. Rule 3014: Check It twice. Rule 3015:\
        \ Check It twice. Rule 3016: Check It twice. Rule 3017: Check It twice. Rule 3018: Check It twice.\
        \ Rule 3019: Check It twice. Rule 3020: Check It twice. Rule 3021: Check It twice. Rule 3022:\
        \ Check It twice. Rule 3023: Check It twice. Rule 3024: Check It twice. Rule 3025: Check It twice.\
        \ Rule 3026: Check It twice. Rule 3027: Check It twice. Rule 3028: Check It twice. Rule 3029:\
        \ Check It twice. Rule 3030: Check It twice. Rule 3031: Check It twice. Rule 3032: Check It twice.\
        \ Rule 3033: Check It twice. Rule 3034: Check It twice. Rule 3035: Check It twice. Rule 3036:\
        \ Check It twice. Rule 3037: Check It twice. Rule 3038: Check It twice. Rule 3039: Check It twice.\
        \ Rule 3040: Check It twice. Rule 3041: Check It twice. Rule 3042: Check It twice. Rule 3043:\
        \ Check It twice. Rule 3044: Check It twice. Rule 3045: Check It twice. Rule 3046: Check It twice.\
        \ Rule 3047: Check It twice. Rule 3048: Check It twice. Rule 3049: Check It twice. Rule 3050:\
        \ Check It twice. Rule 3051: Check It twice. Rule 3052: Check It twice. Rule 3053: Check It twice.\
        \ Rule 3054: Check It twice. Rule 3055: Check It twice. Rule 3056: Check It twice. Rule 3057:\
        \ Check It twice. Rule 3058: Check It twice. Rule 3059: Check It twice. Rule 3060: Check It twice.\
        \ Rule 3061: Check It twice. Rule 3062: Check It twice. Rule 3063: Check It twice. Rule 3064:\
        \ Check It twice. Rule 3065: Check It twice. Rule 3066: Check It twice. Rule 3067: Check It twice.\
        \ Rule 3068: Check It twice. Rule 3069: Check It twice. Rule 3070: Check It twice. Rule 3071:\
        \ Check It twice. Rule 3072: Check It twice. Rule 3073: Check It twice. Rule 3074: Check It twice.\
        \ Rule 3075: Check It twice. Rule 3076: Check It twice. Rule 3077: Check It twice. Rule 3078:\
        \ Check It twice. Rule 3079: Check It twice. Rule 3080: Check It twice. Rule 3081: Check It twice.\
        \ Rule 3082: Check It twice. Rule 3083: Check It twice. Rule 3084: Check It twice. Rule 3085:\
        \ Check It twice. Rule 3086: Check It twice. Rule 3087: Check It twice. Rule 3088: Check It twice.\
        \ Rule 3089: Check It twice. Rule 3090: Check It twice. Rule 3091: Check It twice. Rule 3092:\
        \ Check It twice. Rule 3093: Check It twice. Rule 3094: Check It twice. Rule 3095: Check It twice.\
        \ Rule 3096: Check It twice. Rule 3097: Check It twice. Rule 3098: Check It twice. Rule 3099:\
        \ Check It twice. Rule 3100: Check It twice. Rule 3101: Check It twice. Rule 3102: Check It twice.\
        \ Rule 3103: Check It twice. Rule 3104: Check It twice. Rule 3105: Check It twice. Rule 3106:\
        \ Check It twice. Rule 3107: Check It twice. Rule 3108: Check It twice. Rule 3109: Check It twice.\
        \ Rule 3110: Check It twice. Rule 3111: Check It twice. Rule 3112: Check It twice. Rule 3113:\
        \ Check It twice. Rule 3114: Check It twice. Rule 3115: Check It twice. Rule 3116: Check It twice.\
        \ Rule 3117: Check It twice. Rule 3118: Check It twice. Rule 3119: Check It twice. Rule 3120:\
        \ Check It twice. Rule 3121: Check It twice. Rule 3122: Check It twice. Rule 3123: Check It twice.\
        \ Rule 3124: Check It twice. Rule 3125: Check It twice. Rule 3126: Check It twice. Rule 3127:\
        \ Check It twice. Rule 3128: Check It twice. Rule 3129: Check It twice. Rule 3130: Check It twice.\
        \ Rule 3131: Check It twice. Rule 3132: Check It twice. Rule 3133: Check It twice. Rule 3134:\
        \ Check It twice. Rule 3135: Check It twice. Rule 3136: Check It twice. Rule 3137: Check It twice.\
        \ Rule 3138: Check It twice. Rule 3139: Check It twice. Rule 3140: Check It twice. Rule 3141:\
        \ Check It twice. Rule 3142: Check It twice. Rule 3143: Check It twice. Rule 3144: Check It twice.\
        \ Rule 3145: Check It twice. Rule 3146: Check It twice. Rule 3147: Check It twice. Rule 3148:\
        \ Check It twice. Rule 3149: Check It twice. Rule 3150: Check It twice. Rule 3151: Check It twice.\
        \ Rule 3152: Check It twice. Rule 3153: Check It twice. Rule 3154: Check It twice. Rule 3155:\
        \ Check It twice. Rule 3156: Check It twice. Rule 3157: Check It twice. Rule 3158: Check It twice.\
        \ Rule 3159: Check It twice. Rule 3160: Check It twice. Rule 3161: Check It twice. Rule 3162:\
        \ Check It twice. Rule 3163: Check It twice. Rule 3164: Check It twice. Rule 3165: Check It twice.\
        \ Rule 3166: Check It twice. Rule 3167: Check It twice. Rule 3168: Check It twice. Rule 3169:\
        \ Check It twice. Rule 3170: Check It twice. Rule 3171: Check It twice. Rule 3172: Check It twice.\
        \ Rule 3173: Check It twice. Rule 3174: Check It twice. Rule 3175: Check It twice. Rule 3176:\
        \ Check It twice. Rule 3177: Check It twice. Rule 3178: Check It twice. Rule 3179: Check It twice.\
        \ Rule 3180: Check It twice. Rule 3181: Check It twice. Rule 3182: Check It twice. Rule 3183:\
        \ Check It twice. Rule 3184: Check It twice. Rule 3185: Check It twice. Rule 3186: Check It twice.\
        \ Rule 3187: Check It twice. Rule 3188: Check It twice. Rule 3189: Check It twice. Rule 3190:\
        \ Check It twice. Rule 3191: Check It twice. Rule 3192: Check It twice. Rule 3193: Check It twice.\
        \ Rule 3194: Check It twice. Rule 3195: Check It twice. Rule 3196: Check It twice. Rule 3197:\
        \ Check It twice. Rule 3198: Check It twice. Rule 3199: Check It twice. Rule 3200: Check It twice.\
        \ Rule 3201: Check It twice. Rule 3202: Check It twice. Rule 3203: Check It twice. Rule 3204:\
        \ Check It twice. Rule 3205: Check It twice. Rule 3206: Check It twice. Rule 3207: Check It twice.\
        \ Rule 3208: Check It twice. Rule 3209: Check It twice. Rule 3210: Check It twice. Rule 3211:\
        \ Check It twice. Rule 3212: Check It twice. Rule 3213: Check It twice. Rule 3214: Check It twice.\
        \ Rule 3215: Check It twice. Rule 3216: Check It twice. Rule 3217: Check It twice. Rule 3218:\
        \ Check It twice. Rule 3219: Check It twice. Rule 3220: Check It twice. Rule 3221: Check It twice.\
        \ Rule 3222: Check It twice. Rule 3223: Check It twice. Rule 3224: Check It twice. Rule 3225:\
        \ Check It twice. Rule 3226: Check It twice. Rule 3227: Check It twice. Rule 3228: Check It twice.\
        \ Rule 3229: Check It twice. Rule 3230: Check It twice. Rule 3231: Check It twice. Rule 3232:\
        \ Check It twice. Rule 3233: Check It twice. Rule 3234: Check It twice. Rule 3235: Check It twice.\
        \ Rule 3236: Check It twice. Rule 3237: Check It twice. Rule 3238: Check It twice. Rule 3239:\
        \ Check It twice. Rule 3240: Check It twice. Rule 3241: Check It twice. Rule 3242: Check It twice.\
        \ Rule 3243: Check It twice. Rule 3244: Check It twice. Rule 3245: Check It twice. Rule 3246:\
        \ Check It twice. Rule 3247: Check It twice. Rule 3248: Check It twice. Rule 3249: Check It twice.\
        \ Rule 3250: Check It twice. Rule 3251: Check It twice. Rule 3252: Check It twice. Rule 3253:\
        \ Check It twice. Rule 3254: Check It twice. Rule 3255: Check It twice. Rule 3256: Check It twice.\
        \ Rule 3257: Check It twice. Rule 3258: Check It twice. Rule 3259: Check It twice. Rule 3260:\
        \ Check It twice. Rule 3261: Check It twice. Rule 3262: Check It twice. Rule 3263: Check It twice.\
        \ Rule 3264: Check It twice. Rule 3265: Check It twice. Rule 3266: Check It twice. Rule 3267:\
        \ Check It twice. Rule 3268: Check It twice. Rule 3269: Check It twice. Rule 3270: Check It twice.\
        \ Rule 3271: Check It twice. Rule 3272: Check It twice. Rule 3273: Check It twice. Rule 3274:\
        \ Check It twice. Rule 3275: Check It twice. Rule 3276: Check It twice. Rule 3277: Check It twice.\
        \ Rule 3278: Check It twice. Rule 3279: Check It twice. Rule 3280: Check It twice. Rule 3281:\
        \ Check It twice. Rule 3282: Check It twice. Rule 3283: Check It twice. Rule 3284: Check It twice.\
        \ Rule 3285: Check It twice. Rule 3286: Check It twice. Rule 3287: Check It twice. Rule 3288:\
        \ Check It twice. Rule 3289: Check It twice. Rule 3290: Check It twice. Rule 3291: Check It twice.\
        \ Rule 3292: Check It twice. Rule 3293: Check It twice. Rule 3294: Check It twice. Rule 3295:\
        \ Check It twice. Rule 3296: Check It twice. Rule 3297: Check It twice. Rule 3298: Check It twice.\
        \ Rule 3299: Check It twice. Rule 3300: Check It twice. Rule 3301: Check It twice. Rule 3302:\
        \ Check It twice. Rule 3303: Check It twice. Rule 3304: Check It twice. Rule 3305: Check It twice.\
        \ Rule 3306: Check It twice. Rule 3307: Check It twice. Rule 3308: Check It twice. Rule 3309:\
        \ Check It twice. Rule 3310: Check It twice. Rule 3311: Check It twice. Rule 3312: Check It twice.\
        \ Rule 3313: Check It twice. Rule 3314: Check It twice. Rule 3315: Check It twice. Rule 3316:\
        \ Check It twice. Rule 3317: Check It twice. Rule 3318: Check It twice. Rule 3319: Check It twice.\
        \ Rule 3320: Check It twice. Rule 3321: Check It twice. Rule 3322: Check It twice. Rule 3323:\
        \ Check It twice. Rule 3324: Check It twice. Rule 3325: Check It twice. Rule 3326: Check It twice.\
        \ Rule 3327: Check It twice. Rule 3328: Check It twice. Rule 3329: Check It twice. Rule 3330:\
        \ Check It twice. Rule 3331: Check It twice. Rule 3332: Check It twice. Rule 3333: Check It twice.\
        \ Rule 3334: Check It twice. Rule 3335: Check It twice. Rule 3336: Check It twice. Rule 3337:\
        \ Check It twice. Rule 3338: Check It twice. Rule 3339: Check It twice. Rule 3340: Check It twice.\
        \ Rule 3341: Check It twice. Rule 3342: Check It twice. Rule 3343: Check It twice. Rule 3344:\
        \ Check It twice. Rule 3345: Check It twice. Rule 3346: Check It twice. Rule 3347: Check It twice.\
        \ Rule 3348: Check It twice. Rule 3349: Check It twice. Rule 3350: Check It twice. Rule 3351:\
        \ Check It twice. Rule 3352: Check It twice. Rule 3353: Check It twice. Rule 3354: Check It twice.\
        \ Rule 3355: Check It twice. Rule 3356: Check It twice. Rule 3357: Check It twice. Rule 3358:\
        \ Check It twice. Rule 3359: Check It twice. Rule 3360: Check It twice. Rule 3361: Check It twice.\
        \ Rule 3362: Check It twice. Rule 3363: Check It twice. Rule 3364: Check It twice. Rule 3365:\
        \ Check It twice. Rule 3366: Check It twice. Rule 3367: Check It twice. Rule 3368: Check It twice.\
        \ Rule 3369: Check It twice. Rule 3370: Check It twice. Rule 3371: Check It twice. Rule 3372:\
        \ Check It twice. Rule 3373: Check It twice. Rule 3374: Check It twice. Rule 3375: Check It twice.\
        \ Rule 3376: Check It twice. Rule 3377: Check It twice. Rule 3378: Check It twice. Rule 3379:\
        \ Check It twice. Rule 3380: Check It twice. Rule 3381: Check It twice. Rule 3382: Check It twice.\
        \ Rule 3383: Check It twice. Rule 3384: Check It twice. Rule 3385: Check It twice. Rule 3386:\
        \ Check It twice. Rule 3387: Check It twice. Rule 3388: Check It twice. Rule 3389: Check It twice.\
        \ Rule 3390: Check It twice. Rule 3391: Check It twice. Rule 3392: Check It twice. Rule 3393:\
        \ Check It twice. Rule 3394: Check It twice. Rule 3395: Check It twice. Rule 3396: Check It twice.\
        \ Rule 3397: Check It twice. Rule 3398: Check It twice. Rule 3399: Check It twice. Rule 3400:\
        \ Check It twice. Rule 3401: Check It twice. Rule 3402: Check It twice. Rule 3403: Check It twice.\
        \ Rule 3404: Check It twice. Rule 3405: Check It twice. Rule 3406: Check It twice. Rule 3407:\
        \ Check It twice. Rule 3408: Check It twice. Rule 3409: Check It twice. Rule 3410: Check It twice.\
        \ Rule 3411: Check It twice. Rule 3412: Check It twice. Rule 3413: Check It twice. Rule 3414:\
        \ Check It twice. Rule 3415: Check It twice. Rule 3416: Check It twice. Rule 3417: Check It twice.\
        \ Rule 3418: Check It twice. Rule 3419: Check It twice. Rule 3420: Check It twice. Rule 3421:\
        \ Check It twice. Rule 3422: Check It twice. Rule 3423: Check It twice. Rule 3424: Check It twice.\
        \ Rule 3425: Check It twice. Rule 3426: Check It twice. Rule 3427: Check It twice. Rule 3428:\
        \ Check It twice. Rule 3429: Check It twice. Rule 3430: Check It twice. Rule 3431: Check It twice.\
        \ Rule 3432: Check It twice. Rule 3433: Check It twice. Rule 3434: Check It twice. Rule 3435:\
        \ Check It twice. Rule 3436: Check It twice. Rule 3437: Check It twice. Rule 3438: Check It twice.\
        \ Rule 3439: Check It twice. Rule 3440: Check It twice. Rule 3441: Check It twice. Rule 3442:\
        \ Check It twice. Rule 3443: Check It twice. Rule 3444: Check It twice. Rule 3445: Check It twice.\
        \ Rule 3446: Check It twice. Rule 3447: Check It twice. Rule 3448: Check It twice. Rule 3449:\
        \ Check It twice. Rule 3450: Check It twice. Rule 3451: Check It twice. Rule 3452: Check It twice.\
        \ Rule 3453: Check It twice. Rule 3454: Check It twice. Rule 3455: Check It twice. Rule 3456:\
        \ Check It twice. Rule 3457: Check It twice. Rule 3458: Check It twice. Rule 3459: Check It twice.\
        \ Rule 3460: Check It twice. Rule 3461: Check It twice. Rule 3462: Check It twice. Rule 3463:\
        \ Check It twice. Rule 3464: Check It twice. Rule 3465: Check It twice. Rule 3466: Check It twice.\
        \ Rule 3467: Check It twice. Rule 3468: Check It twice. Rule 3469: Check It twice. Rule 3470:\
        \ Check It twice. Rule 3471: Check It twice. Rule 3472: Check It twice. Rule 3473: Check It twice.\
        \ Rule 3474: Check It twice. Rule 3475: Check It twice. Rule 3476: Check It twice. Rule 3477:\
        \ Check It twice. Rule 3478: Check It twice. Rule 3479: Check It twice. Rule 3480: Check It twice.\
        \ Rule 3481: Check It twice. Rule 3482: Check It twice. Rule 3483: Check It twice. Rule 3484:\
        \ Check It twice. Rule 3485: Check It twice. Rule 3486: Check It twice. Rule 3487: Check It twice.\
        \ Rule 3488: Check It twice. Rule 3489: Check It twice. Rule 3490: Check It twice. Rule 3491:\
        \ Check It twice. Rule 3492: Check It twice. Rule 3493: Check It twice. Rule 3494: Check It twice.\
        \ Rule 3495: Check It twice. Rule 3496: Check It twice. Rule 3497: Check It twice. Rule 3498:\
        \ Check It twice. Rule 3499: Check It twice. Rule 3500: Check It twice. Rule 3501: Check It twice.\
        \ Rule 3502: Check It twice. Rule 3503: Check It twice. Rule 3504: Check It twice. Rule 3505:\
        \ Check It twice. Rule 3506: Check It twice. Rule 3507: Check It twice. Rule 3508: Check It twice.\
        \ Rule 3509: Check It twice. Rule 3510: Check It twice. Rule 3511: Check It twice. Rule 3512:\
        \ Check It twice. Rule 3513: Check It twice. Rule 3514: Check It twice. Rule 3515: Check It twice.\
        \ Rule 3516: Check It twice. Rule 3517: Check It twice. Rule 3518: Check It twice. Rule 3519:\
        \ Check It twice. Rule 3520: Check It twice. Rule 3521: Check It twice. Rule 3522: Check It twice.\
        \ Rule 3523: Check It twice. Rule 3524: Check It twice. Rule 3525: Check It twice. Rule 3526:\
        \ Check It twice. Rule 3527: Check It twice. Rule 3528: Check It twice. Rule 3529: Check It twice.\
        \ Rule 3530: Check It twice. Rule 3531: Check It twice. Rule 3532: Check It twice. Rule 3533:\
        \ Check It twice. Rule 3534: Check It twice. Rule 3535: Check It twice. Rule 3536: Check It twice.\
        \ Rule 3537: Check It twice. Rule 3538: Check It twice. Rule 3539: Check It twice. Rule 3540:\
        \ Check It twice. Rule 3541: Check It twice. Rule 3542: Check It twice. Rule 3543: Check It twice.\
        \ Rule 3544: Check It twice. Rule 3545: Check It twice. Rule 3546: Check It twice. Rule 3547:\
        \ Check It twice. Rule 3548: Check It twice. Rule 3549: Check It twice. Rule 3550: Check It twice.\
        \ Rule 3551: Check It twice. Rule 3552: Check It twice. Rule 3553: Check It twice. Rule 3554:\
        \ Check It twice. Rule 3555: Check It twice. Rule 3556: Check It twice. Rule 3557: Check It twice.\
        \ Rule 3558: Check It twice. Rule 3559: Check It twice. Rule 3560: Check It twice. Rule 3561:\
        \ Check It twice. Rule 3562: Check It twice. Rule 3563: Check It twice. Rule 3564: Check It twice.\
        \ Rule 3565: Check It twice. Rule 3566: Check It twice. Rule 3567: Check It twice. Rule 3568:\
        \ Check It twice. Rule 3569: Check It twice. Rule 3570: Check It twice. Rule 3571: Check It twice.\
        \ Rule 3572: Check It twice. Rule 3573: Check It twice. Rule 3574: Check It twice. Rule 3575:\
        \ Check It twice. Rule 3576: Check It twice. Rule 3577: Check It twice. Rule 3578: Check It twice.\
        \ Rule 3579: Check It twice. Rule 3580: Check It twice. Rule 3581: Check It twice. Rule 3582:\
        \ Check It twice. Rule 3583: Check It twice. Rule 3584: Check It twice. Rule 3585: Check It twice.\
        \ Rule 3586: Check It twice. Rule 3587: Check It twice. Rule 3588: Check It twice. Rule 3589:\
        \ Check It twice. Rule 3590: Check It twice. Rule 3591: Check It twice. Rule 3592: Check It twice.\
        \ Rule 3593: Check It twice. Rule 3594: Check It twice. Rule 3595: Check It twice. Rule 3596:\
        \ Check It twice. Rule 3597: Check It twice. Rule 3598: Check It twice. Rule 3599: Check It twice.\
        \ Rule 3600: Check It twice. Rule 3601: Check It twice. Rule 3602: Check It twice. Rule 3603:\
        \ Check It twice. Rule 3604: Check It twice. Rule 3605: Check It twice. Rule 3606: Check It twice.\
        \ Rule 3607: Check It twice. Rule 3608: Check It twice. Rule 3609: Check It twice. Rule 3610:\
        \ Check It twice. Rule 3611: Check It twice. Rule 3612: Check It twice. Rule 3613: Check It twice.\
        \ Rule 3614: Check It twice. Rule 3615: Check It twice. Rule 3616: Check It twice. Rule 3617:\
        \ Check It twice. Rule 3618: Check It twice. Rule 3619: Check It twice. Rule 3620: Check It twice.\
        \ Rule 3621: Check It twice. Rule 3622: Check It twice. Rule 3623: Check It twice. Rule 3624:\
        \ Check It twice. Rule 3625: Check It twice. Rule 3626: Check It twice. Rule 3627: Check It twice.\
        \ Rule 3628: Check It twice. Rule 3629: Check It twice. Rule 3630: Check It twice. Rule 3631:\
        \ Check It twice. Rule 3632: Check It twice. Rule 3633: Check It twice. Rule 3634: Check It twice.\
        \ Rule 3635: Check It twice. Rule 3636: Check It twice. Rule 3637: Check It twice. Rule 3638:\
        \ Check It twice. Rule 3639: Check It twice. Rule 3640: Check It twice. Rule 3641: Check It twice.\
        \ Rule 3642: Check It twice. Rule 3643: Check It twice. Rule 3644: Check It twice. Rule 3645:\
        \ Check It twice. Rule 3646: Check It twice. Rule 3647: Check It twice. Rule 3648: Check It twice.\
        \ Rule 3649: Check It twice. Rule 3650: Check It twice. Rule 3651: Check It twice. Rule 3652:\
        \ Check It twice. Rule 3653: Check It twice. Rule 3654: Check It twice. Rule 3655: Check It twice.\
        \ Rule 3656: Check It twice. Rule 3657: Check It twice. Rule 3658: Check It twice. Rule 3659:\
        \ Check It twice. Rule 3660: Check It twice. Rule 3661: Check It twice. Rule 3662: Check It twice.\
        \ Rule 3663: Check It twice. Rule 3664: Check It twice. Rule 3665: Check It twice. Rule 3666:\
        \ Check It twice. Rule 3667: Check It twice. Rule 3668: Check It twice. Rule 3669: Check It twice.\
        \ Rule 3670: Check It twice. Rule 3671: Check It twice. Rule 3672: Check It twice. Rule 3673:\
        \ Check It twice. Rule 3674: Check It twice. Rule 3675: Check It twice. Rule 3676: Check It twice.\
        \ Rule 3677: Check It twice. Rule 3678: Check It twice. Rule 3679: Check It twice. Rule 3680:\
        \ Check It twice. Rule 3681: Check It twice. Rule 3682: Check It twice. Rule 3683: Check It twice.\
        \ Rule 3684: Check It twice. Rule 3685: Check It twice. Rule 3686: Check It twice. Rule 3687:\
        \ Check It twice. Rule 3688: Check It twice. Rule 3689: Check It twice. Rule 3690: Check It twice.\
        \ Rule 3691: Check It twice. Rule 3692: Check It twice. Rule 3693: Check It twice. Rule 3694:\
        \ Check It twice. Rule 3695: Check It twice. Rule 3696: Check It twice. Rule 3697: Check It twice.\
        \ Rule 3698: Check It twice. Rule 3699: Check It twice. Rule 3700: Check It twice. Rule 3701:\
        \ Check It twice. Rule 3702: Check It twice. Rule 3703: Check It twice. Rule 3704: Check It twice.\
        \ Rule 3705: Check It twice. Rule 3706: Check It twice. Rule 3707: Check It twice. Rule 3708:\
        \ Check It twice. Rule 3709: Check It twice. Rule 3710: Check It twice. Rule 3711: Check It twice.\
        \ Rule 3712: Check It twice. Rule 3713: Check It twice. Rule 3714: Check It twice. Rule 3715:\
        \ Check It twice. Rule 3716: Check It twice. Rule 3717: Check It twice. Rule 3718: Check It twice.\
        \ Rule 3719: Check It twice. Rule 3720: Check It twice. Rule 3721: Check It twice. Rule 3722:\
        \ Check It twice. Rule 3723: Check It twice. Rule 3724: Check It twice. Rule 3725: Check It twice.\
        \ Rule 3726: Check It twice. Rule 3727: Check It twice. Rule 3728: Check It twice. Rule 3729:\
        \ Check It twice. Rule 3730: Check It twice. Rule 3731: Check It twice. Rule 3732: Check It twice.\
        \ Rule 3733: Check It twice. Rule 3734: Check It twice. Rule 3735: Check It twice. Rule 3736:\
        \ Check It twice. Rule 3737: Check It twice. Rule 3738: Check It twice. Rule 3739: Check It twice.\
        \ Rule 3740: Check It twice. Rule 3741: Check It twice. Rule 3742: Check It twice. Rule 3743:\
        \ Check It twice. Rule 3744: Check It twice. Rule 3745: Check It twice. Rule 3746: Check It twice.\
        \ Rule 3747: Check It twice. Rule 3748: Check It twice. Rule 3749: Check It twice. Rule 3750:\
        \ Check It twice. Rule 3751: Check It twice. Rule 3752: Check It twice. Rule 3753: Check It twice.\
        \ Rule 3754: Check It twice. Rule 3755: Check It twice. Rule 3756: Check It twice. Rule 3757:\
        \ Check It twice. Rule 3758: Check It twice. Rule 3759: Check It twice. Rule 3760: Check It twice.\
        \ Rule 3761: Check It twice. Rule 3762: Check It twice. Rule 3763: Check It twice. Rule 3764:\
        \ Check It twice. Rule 3765: Check It twice. Rule 3766: Check It twice. Rule 3767: Check It twice.\
        \ Rule 3768: Check It twice. Rule 3769: Check It twice. Rule 3770: Check It twice. Rule 3771:\
        \ Check It twice. Rule 3772: Check It twice. Rule 3773: Check It twice. Rule 3774: Check It twice.\
        \ Rule 3775: Check It twice. Rule 3776: Check It twice. Rule 3777: Check It twice. Rule 3778:\
        \ Check It twice. Rule 3779: Check It twice. Rule 3780: Check It twice. Rule 3781: Check It twice.\
        \ Rule 3782: Check It twice. Rule 3783: Check It twice. Rule 3784: Check It twice. Rule 3785:\
        \ Check It twice. Rule 3786: Check It twice. Rule 3787: Check It twice. Rule 3788: Check It twice.\
        \ Rule 3789: Check It twice. Rule 3790: Check It twice. Rule 3791: Check It twice. Rule 3792:\
        \ Check It twice. Rule 3793: Check It twice. Rule 3794: Check It twice. Rule 3795: Check It twice.\
        \ Rule 3796: Check It twice. Rule 3797: Check It twice. Rule 3798: Check It twice. Rule 3799:\
        \ Check It twice. Rule 3800: Check It twice. Rule 3801: Check It twice. Rule 3802: Check It twice.\
        \ Rule 3803: Check It twice. Rule 3804: Check It twice. Rule 3805: Check It twice. Rule 3806:\
        \ Check It twice. Rule 3807: Check It twice. Rule 3808: Check It twice. Rule 3809: Check It twice.\
        \ Rule 3810: Check It twice. Rule 3811: Check It twice. Rule 3812: Check It twice. Rule 3813:\
        \ Check It twice. Rule 3814: Check It twice. Rule 3815: Check It twice. Rule 3816: Check It twice.\
        \ Rule 3817: Check It twice. Rule 3818: Check It twice. Rule 3819: Check It twice. Rule 3820:\
        \ Check It twice. Rule 3821: Check It twice. Rule 3822: Check It twice. Rule 3823: Check It twice.\
        \ Rule 3824: Check It twice. Rule 3825: Check It twice. Rule 3826: Check It twice. Rule 3827:\
        \ Check It twice. Rule 3828: Check It twice. Rule 3829: Check It twice. Rule 3830: Check It twice.\
        \ Rule 3831: Check It twice. Rule 3832: Check It twice. Rule 3833: Check It twice. Rule 38 The\
        \ End."
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        path: {path: "/Notes/Größe 東京/a&b=%20.md"}
        path-case: {path: "/Case.md"}
        content: &id005
          content: *id001
        content-end: &id006
          content: *id002
        content-longest: {content: {$len: 102400}}
  - description: "each field is changed, or set for the first time"
    change:
      path: {body: {path: "/notes/b.md"}}
      path-case: {body: {path: "/CASE.md"}}
      content:
        body: &id003
          content: " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x}\
            \ %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
      content-end:
        body: &id004
          content: "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check\
            \ It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8:\
            \ Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice.\
            \ Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check\
            \ It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule\
            \ 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It\
            \ twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26:\
            \ Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice.\
            \ Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check\
            \ It twice. Rule 34: Check It twice. Rule 35: Check It twice. Rule 36: Check It twice. Rule\
            \ 37: Check It twice. Rule 38: Check It twice. Rule 39: Check It twice. Rule 40: Check It\
            \ twice. Rule 41: Check It twice. Rule 42: Check It twice. Rule 43: Check It twice. Rule 44:\
            \ Check It twice. Rule 45: Check It twice. Rule 46: Check It twice. Rule 47: Check It twice.\
            \ Rule 48: Check It twice. Rule 49: Check It twice. Rule 50: Check It twice. Rule 51: Check\
            \ It twice. Rule 52: Check It twice. Rule 53: Check It twice. Rule 54: Check It twice. Rule\
            \ 55: Check It twice. Rule 56: Check It twice. Rule 57: Check It twice. Rule 58: Check It\
            \ twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It twice. Rule 62:\
            \ Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check It twice.\
            \ Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice. Rule 69: Check\
            \ It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It twice. Rule\
            \ 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76: Check It\
            \ twice. Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice. Rule 80:\
            \ Check It twice. Rule 81: Check It twice. Rule 82: Check It twice The end."
      content-longest: {body: {content: Be brief.}}
    expect: &id008
      remote:
        path: {path: "/notes/b.md"}
        path-case: {path: "/CASE.md"}
        content: *id003
        content-end: *id004
        content-longest: {content: Be brief.}
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      path: {patch: {path: "/Notes/Größe 東京/a&b=%20.md"}}
      path-case: {patch: {path: "/Case.md"}}
      content:
        patch: *id005
      content-end:
        patch: *id006
      content-longest:
        patch:
          content: *id007
    flags: [force]
    expect: *id008
