#include <stdio.h>

int N, M, X, Y, K;
int map[21][21];
int face[6];
int opposite[6] = {1, 0, 3, 2, 5, 4};
// The face that lands on the map next.
int table[6][5] = {{0, 2, 3, 4, 5}, {0, 5, 4, 2, 3}, {0, 4, 5, 1, 0},
                   {0, 0, 1, 4, 5}, {0, 3, 2, 0, 1}, {0, 2, 1, 3, 0}};
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};

int main() {
    scanf("%d %d %d %d %d", &N, &M, &X, &Y, &K);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    int bottom = 0;
    while (K--) {
        int d;
        scanf("%d", &d);
        if (X + dx[d] < 0 || X + dx[d] >= N || Y + dy[d] < 0 || Y + dy[d] >= M) continue;
        X += dx[d];
        Y += dy[d];
        bottom = table[bottom][d];
        if (map[X][Y] != 0) {
            face[bottom] = map[X][Y];
            map[X][Y] = 0;
        } else {
            map[X][Y] = face[bottom];
        }
        printf("%d\n", face[opposite[bottom]]);
    }
    return 0;
}
