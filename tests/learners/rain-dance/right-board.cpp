#include <stdio.h>
#include <string.h>

int N, M;
int water[52][52];
int cloud[52][52];
int nextCloud[52][52];
int dr[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
int dc[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};

void move_cloud(int d, int s) {
    memset(nextCloud, 0, sizeof(nextCloud));
    for (int r = 1; r <= N; r++) {
        for (int c = 1; c <= N; c++) {
            if (cloud[r][c] == 0) continue;
            int nr = r + dr[d] * (s % N);
            int nc = c + dc[d] * (s % N);
            if (nr < 1) nr += N;
            if (nr > N) nr -= N;
            if (nc < 1) nc += N;
            if (nc > N) nc -= N;
            nextCloud[nr][nc] = 1;
        }
    }
    memcpy(cloud, nextCloud, sizeof(cloud));
}

void rain() {
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            if (cloud[r][c] == 1) water[r][c]++;
}

// 물복사버그, 대각선은 2 4 6 8
void copy_water() {
    for (int r = 1; r <= N; r++) {
        for (int c = 1; c <= N; c++) {
            if (cloud[r][c] == 0) continue;
            int cnt = 0;
            for (int d = 2; d <= 8; d += 2) {
                int nr = r + dr[d];
                int nc = c + dc[d];
                if (nr < 1 || nr > N || nc < 1 || nc > N) continue;
                if (water[nr][nc] > 0) cnt++;
            }
            water[r][c] += cnt;
        }
    }
}

void make_cloud() {
    for (int r = 1; r <= N; r++) {
        for (int c = 1; c <= N; c++) {
            if (cloud[r][c] == 1) {
                cloud[r][c] = 0;  // 구름 있던 칸은 제외
            } else if (water[r][c] >= 2) {
                water[r][c] -= 2;
                cloud[r][c] = 1;
            }
        }
    }
}

int main() {
    scanf("%d %d", &N, &M);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            scanf("%d", &water[r][c]);
    // board: water size=N,N from=1

    cloud[N][1] = cloud[N][2] = 1;
    cloud[N - 1][1] = cloud[N - 1][2] = 1;

    for (int i = 0; i < M; i++) {
        int d, s;
        scanf("%d %d", &d, &s);
        move_cloud(d, s);
        rain();
        // board: water steps=2
        copy_water();
        // board: water
        make_cloud();
        // board: water
    }

    int total = 0;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            total += water[r][c];
    printf("%d\n", total);
    return 0;
}
