"""Composes labelled lines and pages from real glyphs, for the recogniser and the detector.

No open set of real numbers or pages exists, so what these models know is what is made here:

    texts, glyphs -> hand -> phrases -> rows of strokes ----------> line examples
                                     -> layouts -> scene ---------> line examples, page examples
"""
